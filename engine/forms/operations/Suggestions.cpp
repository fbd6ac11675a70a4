#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"
#include "engine/forms/operations/Setting.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <numeric>

// What a form's fields hold until the learner changes them.
namespace td::forms {
namespace {

using Sizes = std::vector<std::int64_t>;

// A word names a parameter of any operation, and "operation.word" that of one. The first that fits counts.
constexpr std::pair<std::string_view, const char*> fixedSuggestions[] = {
    {"linspace.start logspace.start", "0.0"},
    {"linspace.end logspace.end normal.std", "1.0"},
    {"arange.end high depth", "10"},
    {"start low movedim.source select.index unsqueeze.dim index_put.values masked_fill.value clamp.min where.other",
     "0"},
    {"shifts num_samples step clamp.max addmm.input", "1"},
    {"matrix_power.n repeat_interleave.repeats kernel_size output_size ord indices_or_sections", "2"},
    {"eye.n", "3"},
    {"steps bins randperm.n", "5"},
    {"fill_value", "7"},
    {"q lerp.weight", "0.5"},
    {"pad as_strided.stride", "1, 1"},
    {"as_strided.size", "2, 2"},
    {"empty.size zeros.size ones.size full.size rand.size randn.size randint.size", "2, 3"},
    {"positions", "[[0]]"},
    {"squeeze.dim", "None"},
};

class Suggester {
public:
    Suggester(const FormField& field, const Setting& setting)
        : field_(field), setting_(setting), shape_(setting.subject.shape), self_(setting.subject.name),
          lastAxis_(std::max(0, setting.rank() - 1)) {}

    std::string suggest() const {
        const bool hasOwnDefault = !field_.declaredDefault.empty() && field_.declaredDefault != "None";
        if (is("tensordot.dims")) {
            return std::to_string(shape_.size());
        }
        if (hasOwnDefault && !is("normalize.dim cosine_similarity.dim")) {
            return field_.declaredDefault;
        }
        for (const auto& [names, text] : fixedSuggestions) {
            if (is(names)) {
                return text;
            }
        }
        if (is("dim dimension dim1 destination flip.dims roll.dims")) {
            return shape_.empty() && !field_.declaredDefault.empty() ? "None" : std::to_string(lastAxis_);
        }
        if (!field_.declaredDefault.empty()) {
            return field_.declaredDefault;
        }
        switch (field_.kind) {
        case FieldKind::Tensor: return tensor();
        case FieldKind::Subscript: return shape_.empty() ? "..." : "0";
        case FieldKind::Equation: return equation();
        case FieldKind::Sizes: return commaSeparated(sizes());
        default: return numbers();
        }
    }

private:
    bool is(std::string_view names) const {
        return script::isAmong(field_.name, names) || script::isAmong(setting_.operation + "." + field_.name, names);
    }

    // Counted from the end if negative; 1 for an axis that the subject lacks.
    std::int64_t size(std::int64_t dim) const {
        dim += dim < 0 ? std::ssize(shape_) : 0;
        return dim >= 0 && dim < std::ssize(shape_) ? shape_[dim] : 1;
    }

    std::int64_t chosenDim() const {
        const auto given = setting_.codes.find("dim");
        return given == setting_.codes.end() ? lastAxis_ : script::parseInteger(given->second, 10).value_or(0);
    }

    std::int64_t along() const { return size(chosenDim()); }
    std::int64_t count() const { return std::accumulate(shape_.begin(), shape_.end(), 1LL, std::multiplies()); }

    static Sizes twoFactorsOf(std::int64_t number) {
        constexpr std::int64_t largestTried = 1000;
        for (std::int64_t factor = 2; factor <= std::min(number, largestTried); ++factor) {
            if (number % factor == 0) {
                return {factor, number / factor};
            }
        }
        return {1, number};
    }

    Sizes sizes() const {
        Sizes result = shape_;
        if (is("permute.dims")) {
            std::iota(result.rbegin(), result.rend(), 0);
        } else if (is("tile.dims repeats")) {
            result.assign(lastAxis_, 1);
            result.push_back(2);
        } else if (is("expand.size")) {
            result.insert(result.begin(), 2);
        } else if (is("sections")) {
            result = {(along() + 1) / 2, along() / 2};
        } else if (is("normalized_shape")) {
            result = {size(-1)};
        } else {
            result = twoFactorsOf(is("unflatten.sizes") ? along() : count());
            if (result == shape_) {
                std::ranges::reverse(result);
            }
        }
        return result;
    }

    std::string numbers() const {
        if (is("paddings")) {
            return "[" + joined(std::vector<std::string>(shape_.size(), "[1, 1]"), ", ") + "]";
        }
        return std::to_string(is("dim0")                     ? std::max(0, lastAxis_ - 1)
                              : is("k unfold.size")          ? std::min<std::int64_t>(2, along())
                              : is("chunks")                 ? twoFactorsOf(size(0)).front()
                              : is("split_size_or_sections") ? (size(0) + 1) / 2
                              : is("end length")             ? (along() + 1) / 2
                                                             : 1);
    }

    std::string equation() const {
        const std::string letters = std::string("ijklmnopqrstuvwx").substr(0, shape_.size());
        return letters + "->" + std::string(letters.rbegin(), letters.rend());
    }

    // The newest other tensor of the subject's framework and device that suits, or else `otherwise`.
    template <class Test>
    std::string partner(const Test& suits, const std::string& otherwise) const {
        const VariableSummary& subject = setting_.subject;
        const auto found = std::find_if(setting_.variables.rbegin(), setting_.variables.rend(), [&](const auto& other) {
            return other.isTensor() && other.kind == subject.kind && other.device == subject.device &&
                   other.name != self_ && suits(other);
        });
        return found == setting_.variables.rend() ? otherwise : found->name;
    }

    bool isAlike(const VariableSummary& other) const { return other.dtype == setting_.subject.dtype; }

    std::string partnerOfShape(const Sizes& shape, const std::string& otherwise) const {
        return partner([&](const auto& other) { return isAlike(other) && other.shape == shape; }, otherwise);
    }

    std::string filled(const char* function, const Sizes& shape) const {
        const std::string sizes = setting_.isTorch() && !shape.empty() ? commaSeparated(shape) : setting_.listOf(shape);
        return fmt::format("{}.{}({}{})", setting_.isTorch() ? "torch" : "tf", function, sizes,
                           setting_.likeSubject("float32"));
    }

    std::string rightFactor() const {
        const char* turn = setting_.isTorch()
                               ? (shape_.size() == 2 ? "{}.T" : "{}.mT")
                               : (shape_.size() == 2 ? "tf.transpose({})" : "tf.linalg.matrix_transpose({})");
        return partner(
            [&](const auto& other) { return isAlike(other) && other.shape.size() == 2 && other.shape[0] == size(-1); },
            shape_.size() < 2 ? self_ : fmt::format(fmt::runtime(turn), self_));
    }

    std::string positions() const {
        if (is("gather.index scatter.index scatter_add.index")) {
            return setting_.isTorch() ? fmt::format("{}.argsort(dim={})", self_, chosenDim())
                                      : "tf.argsort(" + self_ + ")";
        }
        return fmt::format("[{}, 0]", (is("take.index") ? count() : along()) - 1);
    }

    std::string labels() const {
        Sizes shape = shape_;
        if (!shape.empty()) {
            shape.erase(setting_.isTorch() && shape.size() > 1 ? shape.begin() + 1 : shape.end() - 1);
        }
        return partner([&](const auto& other) { return other.dtype.starts_with("int") && other.shape == shape; },
                       setting_.isTorch() ? fmt::format("{}.argmax(dim={})", self_, std::min(1, lastAxis_))
                                          : "tf.argmax(" + self_ + ", axis=-1)");
    }

    std::string weight() const {
        if (is("embedding.weight")) {
            return partner(
                [](const auto& other) { return other.dtype.starts_with("float") && other.shape.size() == 2; },
                setting_.isTorch() ? "torch.eye(10" + setting_.likeSubject("") + ")" : "tf.eye(10)");
        }
        const std::int64_t channels = shape_.size() < 3 ? 1 : size(setting_.isTorch() ? -3 : -1);
        const Sizes usual = is("linear.weight")  ? Sizes{2, size(-1)}
                            : setting_.isTorch() ? Sizes{1, channels, 2, 2}
                                                 : Sizes{2, 2, channels, 1};
        const std::size_t shared = is("linear.weight") || setting_.isTorch() ? 1 : 2;
        return partner(
            [&](const auto& other) {
                return isAlike(other) && other.shape.size() == usual.size() && other.shape[shared] == usual[shared];
            },
            filled("ones", usual));
    }

    // The shape of a tensor of ones that fits, for the parameters that want another shape than the subject's.
    std::optional<Sizes> fittingShape() const {
        Sizes shape = shape_;
        if (is("updates source") && !shape.empty()) {
            const std::int64_t dim = is("updates") ? 0 : chosenDim();
            shape[std::clamp<std::int64_t>(dim < 0 ? dim + setting_.rank() : dim, 0, lastAxis_)] =
                is("updates") ? 1 : 2;
            return shape;
        }
        if (is("B") && !shape.empty()) {
            shape.back() = 1;
            return shape;
        }
        return is("vec")           ? std::optional(Sizes{size(-1)})
               : is("running_var") ? std::optional(Sizes{size(1)})
               : is("target")      ? std::optional(shape)
                                   : std::nullopt;
    }

    bool broadcastsWithSubject(const Sizes& other) const {
        const auto [mine, theirs] = std::mismatch(shape_.rbegin(), shape_.rend(), other.rbegin(), other.rend(),
                                                  [](auto a, auto b) { return a == b || a == 1 || b == 1; });
        return mine == shape_.rend() || theirs == other.rend();
    }

    std::string tensor() const {
        if (is("mask condition")) {
            return partner([&](const auto& other) { return other.dtype == "bool" && other.shape == shape_; },
                           setting_.subject.dtype == "bool" ? self_ : self_ + " > 0");
        }
        if (is("matmul.other mat2")) {
            return rightFactor();
        }
        if (is("index weight cross_entropy.target nll_loss.target")) {
            return is("index") ? positions() : is("weight") ? weight() : labels();
        }
        if (is("running_mean")) {
            return filled("zeros", {size(1)});
        }
        if (const auto shape = fittingShape()) {
            return partnerOfShape(*shape, filled("ones", *shape));
        }
        if (!is("other") || is("dot.other cross.other kron.other complex.other")) {
            return partnerOfShape(shape_, self_);
        }
        return partner([&](const auto& other) { return isAlike(other) && broadcastsWithSubject(other.shape); },
                       script::isAmong(setting_.subject.dtype, "bool string") ? self_ : "2");
    }

    const FormField& field_;
    const Setting& setting_;
    const Sizes& shape_;
    const std::string& self_;
    int lastAxis_;
};

} // namespace

std::string suggestionFor(const FormField& field, const Setting& setting) {
    return Suggester(field, setting).suggest();
}

} // namespace td::forms
