#include "engine/ops/cells/Working.h"

#include "engine/ops/cells/Points.h"

#include <algorithm>

namespace td::cells {
namespace {

constexpr std::size_t mostTermsInFull = 9;
constexpr std::size_t termsBeforeEllipsis = 3;
constexpr int mostWrittenCells = 40;
constexpr int mostExpansions = 400;

struct Phrase {
    Working text;
    bool namesOperand = false;
};

// A stretch of a rule's notation: the words, and then an input at one point, if any.
struct NotationPiece {
    std::string words;
    std::optional<std::size_t> input;
    const Steps* point = nullptr;
};

// The points of one cell: the first few, and how many there are.
struct CellTerms {
    std::vector<Steps> points;
    std::int64_t count = 0;
    std::optional<Steps> anyPoint; // also where the bounds leave none
};

CellTerms termsOf(const Rule& rule, std::int64_t address) {
    CellTerms terms;
    const bool isRegular = rule.bounds.empty() && rule.result.lookups.empty();
    std::int64_t allowance = isRegular ? mostTermsInFull + 1 : 200'000;
    const bool isWhole = forEachPoint(rule.loop, rule.result, address, allowance, [&](const Steps& point) {
        if (!terms.anyPoint || rule.kind == Rule::Kind::LastWins) {
            terms.anyPoint = point;
        }
        if (isWithin(rule.bounds, point) && ++terms.count <= static_cast<std::int64_t>(mostTermsInFull)) {
            terms.points.push_back(point);
        }
    });
    if (!isWhole && isRegular) {
        terms.count = 1;
        for (std::size_t axis = 0; axis < rule.loop.size(); ++axis) {
            terms.count *= rule.result.address.steps[axis] == 0 ? rule.loop[axis] : 1;
        }
    }
    if (terms.count > static_cast<std::int64_t>(mostTermsInFull)) {
        terms.points.resize(termsBeforeEllipsis);
    }
    return terms;
}

void spellOut(std::string_view notation, const Rule& rule, const CellTerms& terms, const Steps& point,
              std::vector<NotationPiece>& pieces) {
    for (std::size_t at = 0; at < notation.size(); ++at) {
        if (notation[at] == '$') {
            pieces.back().input = static_cast<std::size_t>(notation[++at] - '0');
            pieces.back().point = &point;
            pieces.emplace_back();
        } else if (notation[at] == '{') {
            const std::size_t bar = notation.find('|', at);
            const std::size_t end = notation.find('}', at);
            const std::string joiner(notation.substr(bar + 1, end - bar - 1));
            for (const Steps& each : terms.points) {
                pieces.back().words += &each == terms.points.data() ? "" : joiner;
                spellOut(notation.substr(at + 1, bar - at - 1), rule, terms, each, pieces);
            }
            pieces.back().words += terms.count == 0 ? "0" : terms.count > std::ssize(terms.points) ? joiner + "…" : "";
            at = end;
        } else if (notation[at] == '#' || notation[at] == '@') {
            pieces.back().words +=
                std::to_string(notation[at] == '#' ? terms.count : point[static_cast<std::size_t>(rule.placeAxis)]);
        } else {
            pieces.back().words += notation[at];
        }
    }
}

// Whether it is negative, or has an operator outside all brackets.
bool needsBrackets(const std::string& text) {
    int depth = 0;
    for (const char letter : text) {
        depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
        if (depth == 0 && (letter == ' ' || letter == '+')) {
            return true;
        }
    }
    return text.starts_with('-');
}

bool standsAlone(std::string_view before, std::string_view after) {
    return (before.empty() || before.ends_with('(') || before.ends_with('[') || before.ends_with(", ")) &&
           (after.empty() || after.starts_with(')') || after.starts_with(']') || after.starts_with(','));
}

class WorkingWriter {
public:
    WorkingWriter(const Chain& chain, const Spelling& spelling) : chain_(chain), spelling_(spelling) {}

    bool isTooLong() const { return cells_ > mostWrittenCells || expansions_ > mostExpansions; }

    // The cell as it was before rule number `end`, which is `reader` unless that is null.
    Phrase phraseOf(const Seen& tensor, std::int64_t address, std::size_t end, const Rule* reader) {
        ++expansions_;
        for (std::size_t index = end; index-- > 0 && !isTooLong();) {
            const Rule& rule = *chain_.rules[index];
            const CellTerms terms = rule.result.tensor.place == tensor.place ? termsOf(rule, address) : CellTerms();
            if (terms.anyPoint) {
                const int cellsBefore = cells_;
                Phrase phrase = phraseOfRule(index, terms);
                if (phrase.namesOperand || !tensor.valueAt(address)) {
                    return phrase;
                }
                cells_ = cellsBefore;
                return constant(tensor, address);
            }
        }
        for (std::size_t operand = 0; operand < chain_.operands.size(); ++operand) {
            const Seen& seen = chain_.operands[operand];
            const bool isMeant = reader ? chain_.standsFor(*reader, tensor, operand) : seen.place == tensor.place;
            if (const std::optional<Shape> cell = isMeant ? cellAt(seen, address) : std::nullopt) {
                return {{spelling_.ofCell(operand, *cell), constant(seen, address).text.withValues}, true};
            }
        }
        return constant(tensor, address);
    }

private:
    Phrase constant(const Seen& tensor, std::int64_t address) {
        ++cells_;
        const std::optional<Scalar> value = tensor.valueAt(address);
        const std::string text = value ? spelling_.ofValue(*value) : "?";
        return {{text, text}};
    }

    Phrase phraseOfInput(std::size_t index, std::size_t input, const Steps& point) {
        const Rule& rule = *chain_.rules[index];
        const Walk& walk = rule.inputs[input];
        const std::optional<std::int64_t> address = addressAt(walk, point);
        if (!address) {
            const char* text = isWithin(walk.bounds, point) ? "?" : "0";
            return {{text, text}};
        }
        return walk.part == Part::None ? constant(walk.tensor, *address)
                                       : phraseOf(walk.tensor, *address, index, &rule);
    }

    Phrase phraseOfRule(std::size_t index, const CellTerms& terms) {
        const Rule& rule = *chain_.rules[index];
        const Steps& point = *terms.anyPoint;
        // A choice that no operand has a say in, such as tril's, is no part of the arithmetic.
        if (rule.kind == Rule::Kind::Choice && isRead(rule, 1, point) != isRead(rule, 2, point)) {
            const int cellsBefore = cells_;
            const bool isFixed = !phraseOfInput(index, 0, point).namesOperand;
            cells_ = cellsBefore;
            if (isFixed) {
                return phraseOfInput(index, isRead(rule, 1, point) ? 1 : 2, point);
            }
        }
        std::vector<NotationPiece> pieces(1);
        spellOut(rule.arithmetic, rule, terms, point, pieces);
        Phrase phrase;
        for (std::size_t at = 0; at < pieces.size(); ++at) {
            const NotationPiece& piece = pieces[at];
            const Phrase part = piece.input ? phraseOfInput(index, *piece.input, *piece.point) : Phrase();
            const bool isAlone = !piece.input || standsAlone(piece.words, pieces[at + 1].words);
            const auto fitted = [&](const std::string& text) {
                return piece.words + (!isAlone && needsBrackets(text) ? "(" + text + ")" : text);
            };
            phrase.text.withNames += fitted(part.text.withNames);
            phrase.text.withValues += fitted(part.text.withValues);
            phrase.namesOperand = phrase.namesOperand || part.namesOperand;
        }
        return phrase;
    }

    const Chain& chain_;
    const Spelling& spelling_;
    int cells_ = 0;
    int expansions_ = 0;
};

} // namespace

std::optional<Working> workingOf(const Chain& chain, std::size_t result, std::int64_t address,
                                 const Spelling& spelling) {
    WorkingWriter writer(chain, spelling);
    const Phrase phrase = writer.phraseOf(chain.results[result], address, chain.rules.size(), nullptr);
    return phrase.namesOperand && !writer.isTooLong() ? std::optional(phrase.text) : std::nullopt;
}

} // namespace td::cells
