#include "engine/lessons/Expected.h"

#include "engine/lessons/Marker.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace td {
namespace {

using nlohmann::json;

constexpr std::size_t mostExpectedCells = 200;
constexpr std::size_t mostExpectedBytes = 100'000;

// A float is text, since JSON has no NaN.
json writtenCell(const Scalar& cell) {
    if (cell.kind() == DTypeKind::Complex) {
        return json::array({writtenCell(cell.toDouble()), writtenCell(cell.imaginary())});
    }
    return cell.kind() == DTypeKind::Floating ? json(fmt::format("{}", cell.toDouble()))
           : cell.kind() == DTypeKind::Bool   ? json(cell.toBool())
                                              : json(cell.toInteger());
}

double readFloat(const std::string& text) {
    double number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

Scalar readCell(const json& cell) {
    if (cell.is_array()) {
        return Scalar::complex(readFloat(cell.at(0)), readFloat(cell.at(1)));
    }
    return cell.is_string()    ? Scalar(readFloat(cell))
           : cell.is_boolean() ? Scalar(cell.get<bool>())
                               : Scalar(cell.get<std::int64_t>());
}

json writtenAnswer(const Answer& answer, bool withValues) {
    json written{{"kind", static_cast<int>(answer.kind)},
                 {"type", answer.typeName},
                 {"framework", static_cast<int>(answer.framework)},
                 {"shape", std::vector(answer.shape.begin(), answer.shape.end())},
                 {"dtype", nameOf(answer.dtype)}};
    for (const Answer& item : answer.items) {
        written["items"].push_back(writtenAnswer(item, withValues));
    }
    if (withValues) {
        written["printed"] = answer.printed;
        written["largest"] = answer.largestCell;
        written["cells"] = json::array();
        const std::size_t kept = std::min(answer.cells.size(), mostExpectedCells);
        for (std::size_t cell = 0; cell < kept; ++cell) {
            written["cells"].push_back(writtenCell(answer.cells[spreadPosition(cell, kept, answer.cells.size())]));
        }
    }
    return written;
}

Answer readAnswer(const json& written, int depth = 0) {
    constexpr int deepest = 50;
    const auto dtype = std::ranges::find(allDTypes, written.at("dtype").get<std::string>(), &DTypeFacts::name);
    if (dtype == std::end(allDTypes) || depth > deepest) {
        throw std::invalid_argument("expected");
    }
    Answer answer{.kind = static_cast<Answer::Kind>(written.at("kind").get<int>()),
                  .typeName = written.at("type"),
                  .framework = static_cast<dialects::Framework>(written.at("framework").get<std::uint8_t>()),
                  .shape = Shape(written.at("shape").get<std::vector<std::int64_t>>()),
                  .dtype = dtype->dtype,
                  .printed = written.value("printed", ""),
                  .hasValues = written.contains("cells"),
                  .largestCell = written.value("largest", 0.0)};
    if (answer.hasValues) {
        for (const json& cell : written.at("cells")) {
            answer.cells.push_back(readCell(cell));
        }
    }
    if (written.contains("items")) {
        for (const json& item : written.at("items")) {
            answer.items.push_back(readAnswer(item, depth + 1));
        }
    }
    const bool hasCells = answer.kind == Answer::Kind::Tensor || answer.kind == Answer::Kind::Number;
    if (std::cmp_greater(answer.cells.size(), hasCells ? answer.shape.count() : 0)) {
        throw std::invalid_argument("expected");
    }
    return answer;
}

bool variesBetweenTrials(Marker& marker, const WantedResult& result) {
    for (std::size_t trial = 0; trial < Marker::trials; ++trial) {
        const WantedResults& others = marker.wanted(trial);
        const auto other = std::ranges::find(others, result.expression, &WantedResult::expression);
        if (other != others.end() && !differenceOf("", other->answer, result.answer, marker.strictness()).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string writeExpected(Marker& marker, bool hasCheck) {
    for (const bool mayHaveValues : {true, false}) {
        json trials = json::array();
        bool isPartial = hasCheck;
        for (std::size_t trial = 0; trial < Marker::trials; ++trial) {
            json results = json::array();
            for (const WantedResult& result : marker.wanted(trial)) {
                const Answer& answer = result.answer;
                const bool valuesCount = marker.strictness().comparesValues &&
                                         (!answer.cells.empty() || !answer.items.empty() || !answer.printed.empty());
                const bool withValues = valuesCount && mayHaveValues && variesBetweenTrials(marker, result);
                isPartial |= valuesCount && !withValues;
                results.push_back(
                    {{"of", result.expression}, {"guess", result.isGuess}, {"is", writtenAnswer(answer, withValues)}});
            }
            trials.push_back(std::move(results));
        }
        std::string text =
            json{{"partial", isPartial}, {"trials", trials}}.dump(-1, ' ', false, json::error_handler_t::replace);
        if (text.size() <= mostExpectedBytes) {
            return text;
        }
    }
    return R"({"partial":true,"trials":[[],[],[]]})";
}

Expected readExpected(const std::string& text, const std::string& fileName) try {
    const json written = json::parse(text);
    Expected expected{.isPartial = written.at("partial")};
    for (std::size_t trial = 0; trial < Marker::trials; ++trial) {
        WantedResults& results = expected.trials.emplace_back();
        for (const json& result : written.at("trials").at(trial)) {
            results.push_back({result.at("of"), readAnswer(result.at("is")), result.at("guess")});
        }
    }
    return expected;
} catch (const std::exception&) {
    throw Error("ValueError", Text("{}: the part “--- expected” is damaged. Ask for a new student copy.", fileName));
}

} // namespace td
