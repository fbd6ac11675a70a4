"""Transforms, which a data set applies to each image."""

from .transforms import (
    CenterCrop,
    Compose,
    Lambda,
    Normalize,
    Pad,
    PILToTensor,
    RandomCrop,
    RandomHorizontalFlip,
    RandomVerticalFlip,
    ToTensor,
)

__all__ = [
    "CenterCrop",
    "Compose",
    "Lambda",
    "Normalize",
    "Pad",
    "PILToTensor",
    "RandomCrop",
    "RandomHorizontalFlip",
    "RandomVerticalFlip",
    "ToTensor",
]
_lacks = (
    "ColorJitter ConvertImageDtype functional GaussianBlur Grayscale InterpolationMode RandomAffine RandomApply "
    "RandomChoice RandomErasing RandomPerspective RandomResizedCrop RandomRotation Resize ToPILImage"
)
