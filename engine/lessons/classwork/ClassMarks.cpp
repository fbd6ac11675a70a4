#include "engine/lessons/classwork/ClassMarks.h"

#include "engine/base/TextPieces.h"
#include "engine/io/Csv.h"

#include <algorithm>
#include <cctype>

namespace td {
namespace {

// Excel would drop the zeros of 00123, round a long number and take 1-2 or 3月1日 for a date, even in quotes. A formula
// that is only a string prevents that, and these characters cannot end the string.
std::string textForExcel(const std::string& text) {
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) ||
               std::string_view(" .,-/:%+$()").find(static_cast<char>(letter)) != std::string::npos;
    };
    std::string bare = text;
    for (const char* unit : {"年", "月", "日", "时", "分", "秒", "￥", "¥"}) {
        bare = replacedAll(bare, unit, "");
    }
    constexpr std::size_t longestString = 250;
    const bool mayBeANumber = text.size() <= longestString && text.find_first_of("0123456789") != std::string::npos &&
                              std::ranges::all_of(bare, isPlain);
    constexpr std::size_t longestCell = 32'000;
    return mayBeANumber ? "\"=\"\"" + text + "\"\"\"" : io::csvText(shortened(text, longestCell));
}

} // namespace

std::string ClassMarks::nameOfTask(std::size_t task) const {
    return lessons[tasks[task].lesson].id + '/' + block(task).task.id();
}

Score ClassMarks::scoreOf(const MarkedStudent& student) const {
    Score total;
    for (std::size_t lesson = 0; lesson < lessons.size(); ++lesson) {
        Score best;
        for (const Dialect dialect : lessons[lesson].dialects()) {
            Score score;
            for (std::size_t task = 0; task < tasks.size(); ++task) {
                if (tasks[task].lesson == lesson && block(task).appliesTo(dialect)) {
                    score.points += student.marks[task].points;
                    score.outOf += block(task).task.points();
                }
            }
            best = best.outOf == 0 || score.points > best.points ? score : best;
        }
        total.points += best.points;
        total.outOf += best.outOf;
    }
    total.unscored = static_cast<int>(std::ranges::count(student.marks, MarkState::Unscored, &Mark::state));
    return total;
}

std::vector<WrongAnswer> ClassMarks::wrongAnswersTo(std::size_t task) const {
    std::map<std::string, WrongAnswer> kinds;
    for (const MarkedStudent& student : students) {
        if (const Mark& mark = student.marks[task];
            mark.state == MarkState::Wrong || mark.state == MarkState::OverLimit) {
            const std::string& kind =
                block(task).kind == LessonBlock::Kind::Question ? mark.shownAnswer : mark.feedback;
            ++kinds.try_emplace(kind, WrongAnswer{0, mark.shownAnswer, mark.feedback}).first->second.count;
        }
    }
    std::vector<WrongAnswer> answers;
    for (const auto& [kind, answer] : kinds) {
        answers.push_back(answer);
    }
    std::ranges::stable_sort(answers, std::greater(), &WrongAnswer::count);
    return answers;
}

std::string ClassMarks::asCsv(const Translator& translator) const {
    const auto cellOf = [&](const Text& text) { return io::csvText(text.worded(translator)); };
    const auto number = [](double points) { return fmt::format("{:g}", points); };
    std::vector<std::string> heads{cellOf(Text("Student number")), cellOf(Text("Student name")),
                                   cellOf(Text("Student's class")), cellOf(Text("Score")), cellOf(Text("Out of"))};
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        heads.push_back(io::csvText(nameOfTask(task)));
    }
    heads.insert(heads.end(), {cellOf(Text("Remarks")), cellOf(Text("Hand-in"))});
    std::vector<std::size_t> written;
    for (std::size_t task = 0; task < tasks.size(); ++task) {
        if (block(task).kind == LessonBlock::Kind::Written) {
            written.push_back(task);
            heads.push_back(cellOf(Text("Answer to {}", nameOfTask(task))));
        }
    }
    std::string csv = "\xEF\xBB\xBF" + joined(heads, ",") + "\r\n";
    for (const MarkedStudent& student : students) {
        const Score score = scoreOf(student);
        std::vector<std::string> cells{textForExcel(student.handIn.number), textForExcel(student.handIn.name),
                                       textForExcel(student.handIn.group), number(score.points), number(score.outOf)};
        std::vector<std::string> remarks;
        if (student.sharesNumber) {
            remarks.push_back(Text("Another hand-in has this student number.").worded(translator));
        }
        if (score.unscored > 0) {
            remarks.push_back(Text("Written answers without a score: {}.", score.unscored).worded(translator));
        }
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            const Mark& mark = student.marks[task];
            const bool isBlank = mark.state == MarkState::Missing || mark.state == MarkState::Unscored ||
                                 mark.state == MarkState::Unmarkable;
            cells.push_back(isBlank ? "" : number(mark.points));
            if (mark.state == MarkState::OverLimit) {
                remarks.push_back(Text("{} went over a limit.", nameOfTask(task)).worded(translator));
            } else if (mark.state == MarkState::Unmarkable) {
                remarks.push_back(Text("{} could not be marked.", nameOfTask(task)).worded(translator));
            }
        }
        cells.insert(cells.end(), {io::csvText(joined(remarks, " ")), textForExcel(student.file.filename().string())});
        for (const std::size_t task : written) {
            cells.push_back(textForExcel(student.marks[task].shownAnswer));
        }
        csv += joined(cells, ",") + "\r\n";
    }
    return csv;
}

} // namespace td
