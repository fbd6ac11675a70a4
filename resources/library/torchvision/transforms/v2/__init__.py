"""The newer transforms, which also take an image together with its label. They give plain tensors."""

from .._cutting import InterpolationMode
from ._newer import (
    ConvertImageDtype,
    CutMix,
    GaussianNoise,
    Identity,
    Lambda,
    MixUp,
    PILToTensor,
    RGB,
    ToDtype,
    ToImage,
    ToPILImage,
    ToPureTensor,
    ToTensor,
)
from ._older import (
    CenterCrop,
    ColorJitter,
    FiveCrop,
    GaussianBlur,
    Grayscale,
    Normalize,
    Pad,
    RandAugment,
    RandomAdjustSharpness,
    RandomAffine,
    RandomAutocontrast,
    RandomCrop,
    RandomEqualize,
    RandomErasing,
    RandomGrayscale,
    RandomHorizontalFlip,
    RandomInvert,
    RandomPerspective,
    RandomPosterize,
    RandomResizedCrop,
    RandomRotation,
    RandomSolarize,
    RandomVerticalFlip,
    Resize,
    TenCrop,
    TrivialAugmentWide,
)
from ._transform import Compose, RandomApply, RandomChoice, RandomOrder, Transform

__all__ = [name for name in dir() if name[0].isupper()]
_lacks = (
    "AugMix AutoAugment AutoAugmentPolicy ClampBoundingBoxes ConvertBoundingBoxFormat ElasticTransform JPEG "
    "LinearTransformation RandomChannelPermutation RandomIoUCrop RandomPhotometricDistort RandomResize "
    "RandomShortestSize RandomZoomOut SanitizeBoundingBoxes ScaleJitter"
)
