"""Transforms, which a data set applies to each image."""

from ._augmenting import RandAugment, TrivialAugmentWide
from ._colour_steps import (
    ColorJitter,
    GaussianBlur,
    Grayscale,
    RandomAdjustSharpness,
    RandomAutocontrast,
    RandomEqualize,
    RandomErasing,
    RandomGrayscale,
    RandomInvert,
    RandomPosterize,
    RandomSolarize,
)
from ._cutting import InterpolationMode
from ._geometry_steps import (
    CenterCrop,
    FiveCrop,
    Pad,
    RandomAffine,
    RandomCrop,
    RandomHorizontalFlip,
    RandomPerspective,
    RandomResizedCrop,
    RandomRotation,
    RandomVerticalFlip,
    Resize,
    TenCrop,
)
from ._steps import (
    Compose,
    ConvertImageDtype,
    Lambda,
    Normalize,
    PILToTensor,
    RandomApply,
    RandomChoice,
    RandomOrder,
    ToPILImage,
    ToTensor,
)

__all__ = [name for name in dir() if name[0].isupper()]
_lacks = "AugMix AutoAugment AutoAugmentPolicy ElasticTransform LinearTransformation"
