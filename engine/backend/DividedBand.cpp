#include "engine/backend/BandRotations.h"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

// Divide and conquer halves a band again and again, and joins the halves' solutions. A vector that a join makes has
// a negative component across that cut, and one that all but vanishes there is taken over from its half. So its signs
// can be given to vectors that were found otherwise.
namespace td::backend {
namespace {

struct BandPart {
    std::size_t begin;
    std::size_t end;

    std::size_t middle() const { return begin + (end - begin) / 2; }
    std::span<const double> of(std::span<const double> cells) const { return cells.subspan(begin, end - begin); }
};

double dotProduct(std::span<const double> left, std::span<const double> right) {
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0);
}

double weightIn(BandPart part, std::span<const double> vector) {
    return dotProduct(part.of(vector), part.of(vector));
}

class DividedSigns {
public:
    DividedSigns(const Band& band, BandSpectrum& spectrum, double epsilon)
        : band_(band), spectrum_(spectrum), epsilon_(epsilon), isSymmetric_(spectrum.right.count() == 0) {}

    // Zeros beside the diagonal part the band into blocks, which are divided one by one.
    void give() {
        for (std::size_t begin = 0, end = 1; begin < band_.diagonal.size(); begin = end++) {
            while (end < band_.diagonal.size() && band_.beside[end - 1] != 0) {
                ++end;
            }
            std::vector<std::size_t> members;
            for (std::size_t each = 0; each < spectrum_.values.size(); ++each) {
                if (weightIn({begin, end}, spectrum_.left[each]) > 0.5) {
                    members.push_back(each);
                }
            }
            int halvings = 0;
            for (std::size_t size = end - begin; size > longestUndividedBand; size = (size + isSymmetric_) / 2) {
                ++halvings;
            }
            giveWithin({begin, end}, halvings, members);
        }
    }

private:
    void giveWithin(BandPart part, int halvings, const std::vector<std::size_t>& members) {
        if (halvings == 0) {
            return followUndivided(part, members);
        }
        // The row at the cut of a bidiagonal band belongs to neither half.
        const std::size_t cut = part.middle();
        const BandPart halves[] = {{part.begin, cut}, {isSymmetric_ ? cut : cut + 1, part.end}};
        double scale = 0;
        for (const std::size_t member : members) {
            scale = std::max(scale, std::abs(spectrum_.values[member]));
        }
        std::vector<std::size_t> takenOver[2];
        for (const std::size_t member : members) {
            const std::span<const double> vector = spectrum_.left[member];
            const double link = band_.beside[cut - 1];
            const double across = isSymmetric_ ? 1.414 * (std::abs(link) * vector[cut - 1] + link * vector[cut])
                                               : spectrum_.values[member] * vector[cut];
            if (std::abs(across) <= 8 * epsilon_ * scale) {
                takenOver[weightIn(halves[1], vector) > weightIn(halves[0], vector)].push_back(member);
            } else if (across > 0) {
                turnRound(member);
            }
        }
        giveWithin(halves[0], halvings - 1, takenOver[0]);
        giveWithin(halves[1], halvings - 1, takenOver[1]);
    }

    void followUndivided(BandPart part, const std::vector<std::size_t>& members) {
        const VectorTable models = members.empty() ? VectorTable() : vectorsOfUndivided(part);
        for (const std::size_t member : members) {
            double likeness = 0;
            for (std::int64_t model = 0; model < models.count(); ++model) {
                const double product = dotProduct(models[model], part.of(spectrum_.left[member]));
                likeness = std::abs(product) > std::abs(likeness) ? product : likeness;
            }
            if (likeness < 0) {
                turnRound(member);
            }
        }
    }

    VectorTable vectorsOfUndivided(BandPart part) const {
        const std::span<const double> diagonal = part.of(band_.diagonal);
        const std::span<const double> beside = BandPart{part.begin, part.end - 1}.of(band_.beside);
        Band piece{{diagonal.begin(), diagonal.end()}, {beside.begin(), beside.end()}};
        const double after = part.end < band_.diagonal.size() ? band_.beside[part.end - 1] : 0;
        if (isSymmetric_) {
            piece.diagonal.front() -= part.begin > 0 ? std::abs(band_.beside[part.begin - 1]) : 0;
            piece.diagonal.back() -= std::abs(after);
            return symmetricSpectrum(std::move(piece), epsilon_).left;
        }
        // A piece before a cut has one more column, which is rotated away.
        if (after != 0) {
            switchSides(piece);
            piece.diagonal.back() = Rotation::clearing(piece.diagonal.back(), after).length;
        }
        return singularSpectrum(std::move(piece), after != 0, epsilon_).left;
    }

    void turnRound(std::size_t member) {
        negate(spectrum_.left[member]);
        if (!isSymmetric_) {
            negate(spectrum_.right[member]);
        }
    }

    const Band& band_;
    BandSpectrum& spectrum_;
    double epsilon_;
    bool isSymmetric_;
};

// The right vectors of an upper band B are the eigenvectors of B.T @ B, which take half the time, and B turns them into
// the left ones. The squares cost digits, so it gives nothing unless enough are left for float32.
std::optional<BandSpectrum> spectrumThroughSquares(const Band& band) {
    const std::size_t last = band.beside.size();
    Band squares = band;
    for (std::size_t step = 0; step <= last; ++step) {
        squares.diagonal[step] = std::pow(band.diagonal[step], 2) + (step > 0 ? std::pow(band.beside[step - 1], 2) : 0);
        if (step < last) {
            squares.beside[step] *= band.diagonal[step];
        }
    }
    const auto isPlain = [](const std::vector<double>& values) {
        return std::ranges::min(values) > 1e-9 * std::ranges::max(values);
    };
    if (!isPlain(squares.diagonal)) {
        return std::nullopt;
    }
    BandSpectrum spectrum = symmetricSpectrum(std::move(squares), 0x1p-53);
    if (!isPlain(spectrum.values)) {
        return std::nullopt;
    }
    spectrum.right = std::exchange(spectrum.left, VectorTable(std::ssize(band.diagonal), std::ssize(band.diagonal)));
    for (std::size_t each = 0; each <= last; ++each) {
        const std::span<double> left = spectrum.left[each], right = spectrum.right[each];
        for (std::size_t step = 0; step <= last; ++step) {
            left[step] = band.diagonal[step] * right[step] + (step < last ? band.beside[step] * right[step + 1] : 0);
        }
        spectrum.values[each] = std::sqrt(dotProduct(left, left));
        std::ranges::for_each(left, [scale = 1 / spectrum.values[each]](double& cell) { cell *= scale; });
    }
    return spectrum;
}

} // namespace

BandSpectrum dividedSymmetricSpectrum(Band band, double epsilon) {
    if (band.diagonal.size() <= longestUndividedBand) {
        return symmetricSpectrum(std::move(band), epsilon);
    }
    for (std::size_t step = 0; step < band.beside.size(); ++step) {
        const double limit = epsilon * std::sqrt(std::abs(band.diagonal[step] * band.diagonal[step + 1]));
        band.beside[step] = std::abs(band.beside[step]) > limit ? band.beside[step] : 0;
    }
    BandSpectrum spectrum = symmetricSpectrum(band, 0x1p-53);
    DividedSigns(band, spectrum, epsilon).give();
    return spectrum;
}

BandSpectrum dividedSingularSpectrum(Band band, bool isLower, double epsilon) {
    if (band.diagonal.size() == 1) {
        BandSpectrum spectrum{{std::abs(band.diagonal[0])}, VectorTable::units(1, 1), VectorTable::units(1, 1)};
        spectrum.left[0][0] = band.diagonal[0] < 0 ? -1 : 1;
        return spectrum;
    }
    if (band.diagonal.size() <= longestUndividedBand) {
        return singularSpectrum(std::move(band), isLower, epsilon);
    }
    const std::vector<Rotation> rotations = isLower ? switchSides(band) : std::vector<Rotation>();
    const auto size = [](double cell) { return std::abs(cell); };
    const double largest =
        std::max(size(std::ranges::max(band.diagonal, {}, size)), size(std::ranges::max(band.beside, {}, size)));
    std::ranges::replace_if(band.beside, [&](double cell) { return size(cell) < 0.9 * epsilon * largest; }, 0.0);
    std::optional<BandSpectrum> quick = epsilon > 0x1p-30 ? spectrumThroughSquares(band) : std::nullopt;
    BandSpectrum spectrum = quick ? std::move(*quick) : singularSpectrum(band, false, 0x1p-53);
    DividedSigns(band, spectrum, epsilon).give();
    undoSwitch(spectrum.left, rotations);
    return spectrum;
}

} // namespace td::backend
