#include "engine/training/digits/DigitPreparation.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

constexpr int fittedSide = 20;
constexpr int leastContrast = 24;
// Of the ink's strength. Less is the paper's grain or a shadow.
constexpr float faintestInk = 0.25F;

// Amounts of ink, from 0 to 1.
struct InkPlane {
    InkPlane(int width, int height) : width(width), height(height), cells(static_cast<std::size_t>(width) * height) {}

    float& operator()(int x, int y) { return cells[static_cast<std::size_t>(y) * width + x]; }
    // 0 outside.
    float at(int x, int y) const {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : cells[static_cast<std::size_t>(y) * width + x];
    }

    int width;
    int height;
    std::vector<float> cells;
};

// The median along the edge.
int paperShadeOf(const GreyPicture& picture) {
    std::vector<std::uint8_t> edge;
    for (int y = 0; y < picture.height; ++y) {
        const int stride = y == 0 || y == picture.height - 1 ? 1 : std::max(1, picture.width - 1);
        for (int x = 0; x < picture.width; x += stride) {
            edge.push_back(picture.pixels[static_cast<std::size_t>(y) * picture.width + x]);
        }
    }
    std::ranges::nth_element(edge, edge.begin() + std::ssize(edge) / 2);
    return edge[edge.size() / 2];
}

// The ink is whichever of the darkest and the brightest shade lies farther from the paper's.
std::optional<InkPlane> inkOf(const GreyPicture& picture) {
    if (picture.pixels.empty()) {
        return std::nullopt;
    }
    const int paper = paperShadeOf(picture);
    const auto [darkest, brightest] = std::ranges::minmax(picture.pixels);
    const int contrast = brightest - paper >= paper - darkest ? brightest - paper : darkest - paper;
    if (std::abs(contrast) < leastContrast) {
        return std::nullopt;
    }
    InkPlane ink(picture.width, picture.height);
    for (std::size_t i = 0; i < ink.cells.size(); ++i) {
        const float amount = static_cast<float>(picture.pixels[i] - paper) / static_cast<float>(contrast);
        ink.cells[i] = amount < faintestInk ? 0 : amount;
    }
    return ink;
}

InkPlane croppedToInk(const InkPlane& ink) {
    int left = ink.width, top = ink.height, right = 0, bottom = 0;
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            if (ink.at(x, y) > 0) {
                left = std::min(left, x);
                right = std::max(right, x);
                top = std::min(top, y);
                bottom = y;
            }
        }
    }
    InkPlane cropped(right - left + 1, bottom - top + 1);
    for (int y = 0; y < cropped.height; ++y) {
        for (int x = 0; x < cropped.width; ++x) {
            cropped(x, y) = ink.at(left + x, top + y);
        }
    }
    return cropped;
}

// A long stroke's area is its width times half of its outline.
double strokeWidthOf(const InkPlane& ink) {
    double area = 0;
    double outline = 0;
    for (int y = -1; y < ink.height; ++y) {
        for (int x = -1; x < ink.width; ++x) {
            area += ink.at(x, y);
            outline += std::hypot(ink.at(x + 1, y) - ink.at(x, y), ink.at(x, y + 1) - ink.at(x, y));
        }
    }
    return 2 * area / outline;
}

// This and the next work along the rows and give the transpose, so that two calls cover both axes.
InkPlane widenedAndTurned(const InkPlane& ink, int extra) {
    InkPlane widened(ink.height, ink.width + extra);
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            for (int shift = 0; shift <= extra && ink.at(x, y) > 0; ++shift) {
                widened(y, x + shift) = std::max(widened(y, x + shift), ink.at(x, y));
            }
        }
    }
    return widened;
}

// Each new cell is the mean of the stretch that it covers.
InkPlane resizedAndTurned(const InkPlane& ink, int width) {
    InkPlane resized(ink.height, width);
    const double stretch = static_cast<double>(ink.width) / width;
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const double begin = x * stretch;
            double sum = 0;
            for (int old = static_cast<int>(begin); old < begin + stretch; ++old) {
                sum += ink.at(old, y) * (std::min(old + 1.0, begin + stretch) - std::max<double>(old, begin));
            }
            resized(y, x) = static_cast<float>(sum / stretch);
        }
    }
    return resized;
}

InkPlane fittedInk(InkPlane ink) {
    const double usualWidth = usualStrokeShare * std::max(ink.width, ink.height);
    if (const double width = strokeWidthOf(ink); width < usualWidth / 2) {
        const int extra = static_cast<int>(0.8 * (usualWidth - width));
        ink = widenedAndTurned(widenedAndTurned(ink, extra), extra);
    }
    const double scale = static_cast<double>(fittedSide) / std::max(ink.width, ink.height);
    const auto scaled = [scale](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    return resizedAndTurned(resizedAndTurned(ink, scaled(ink.width)), scaled(ink.height));
}

DigitPixels placedInk(const InkPlane& ink, int left, int top, float brightness) {
    DigitPixels digit{};
    for (int i = 0; i < std::ssize(digit); ++i) {
        digit[i] =
            static_cast<std::uint8_t>(std::lround(brightness * ink.at(i % digitSide - left, i / digitSide - top)));
    }
    return digit;
}

} // namespace

std::optional<DigitPixels> preparedDigit(const GreyPicture& picture) {
    const std::optional<InkPlane> found = inkOf(picture);
    if (!found) {
        return std::nullopt;
    }
    const InkPlane ink = fittedInk(croppedToInk(*found));
    double mass = 0, across = 0, down = 0;
    for (int y = 0; y < ink.height; ++y) {
        for (int x = 0; x < ink.width; ++x) {
            mass += ink.at(x, y);
            across += static_cast<double>(x) * ink.at(x, y);
            down += static_cast<double>(y) * ink.at(x, y);
        }
    }
    // MNIST's centres of mass lie within half a pixel of pixel 14.
    const auto margin = [mass](double moment, int side) {
        return std::clamp(static_cast<int>(std::lround(digitSide / 2.0 - moment / mass)), 0, digitSide - side);
    };
    return placedInk(ink, margin(across, ink.width), margin(down, ink.height), 255 / std::ranges::max(ink.cells));
}

std::optional<DigitPixels> unpreparedDigit(const GreyPicture& picture) {
    if (!inkOf(picture)) {
        return std::nullopt;
    }
    InkPlane shades(picture.width, picture.height);
    std::ranges::copy(picture.pixels, shades.cells.begin());
    return placedInk(resizedAndTurned(resizedAndTurned(shades, digitSide), digitSide), 0, 0, 1);
}

} // namespace td
