"""The data sets of torchvision that TensorDesk keeps."""

from .mnist import MNIST, FashionMNIST

__all__ = ["FashionMNIST", "MNIST"]
_lacks = "CelebA CIFAR10 CIFAR100 DatasetFolder EMNIST ImageFolder ImageNet KMNIST QMNIST STL10 SVHN USPS"
