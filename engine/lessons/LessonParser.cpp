#include "engine/base/TextPieces.h"
#include "engine/lessons/Completion.h"

#include <algorithm>
#include <charconv>

namespace td {
namespace {

class LessonParser {
public:
    LessonParser(std::string_view markdown, std::string fileName)
        : lines_(splitAt(markdown, "\n")), fileName_(std::move(fileName)) {}

    Lesson parse() {
        readHeader();
        while (next_ < lines_.size()) {
            readBodyLine(lines_[next_++]);
        }
        requireNoOpenSection();
        if (lesson_.steps.empty()) {
            fail(Text("{}, line {}: the lesson has no step. Each begins with “## ” and a title.", fileName_, next_));
        }
        return std::move(lesson_);
    }

private:
    using Settings = std::map<std::string, std::string>;

    [[noreturn]] static void fail(Text message) { throw Error("ValueError", std::move(message)); }

    // The lines up to `closer`, which is passed over.
    std::vector<std::string> linesUntil(std::string_view closer) {
        const std::size_t opening = next_;
        std::vector<std::string> lines;
        for (; next_ < lines_.size() && trimmed(lines_[next_]) != closer; ++next_) {
            lines.emplace_back(lines_[next_]);
        }
        if (next_++ == lines_.size()) {
            fail(Text("{}, line {}: this block is never closed with {}.", fileName_, opening, closer));
        }
        return lines;
    }

    void readSetting(Settings& settings, std::string_view line, std::size_t number) const {
        const std::size_t colon = line.find(':');
        if (colon != std::string_view::npos) {
            settings[std::string(trimmed(line.substr(0, colon)))] = trimmed(line.substr(colon + 1));
        } else if (!trimmed(line).empty()) {
            fail(Text("{}, line {}: “key: value” is expected here.", fileName_, number));
        }
    }

    Settings settingsUntil(std::string_view closer) {
        std::size_t number = next_;
        Settings settings;
        for (const std::string_view line : linesUntil(closer)) {
            readSetting(settings, line, ++number);
        }
        return settings;
    }

    LessonTask taskUntil(std::string_view closer) {
        std::size_t number = next_;
        LessonTask task;
        for (const std::string_view line : linesUntil(closer)) {
            ++number;
            const auto words = wordsOf(line, " \t");
            if (line.starts_with("--- ") && words.size() > 1) {
                task.parts.push_back({std::string(words[1]),
                                      words.size() > 2 ? std::optional(dialectNamed(words[2], number)) : std::nullopt});
            } else if (task.parts.empty()) {
                readSetting(task.settings, line, number);
            } else if (std::string& text = task.parts.back().text; !text.empty() || !words.empty()) {
                text.append(line).append("\n");
            }
        }
        const TaskPart* wrong = nullptr;
        for (TaskPart& part : task.parts) {
            part.text.erase(part.text.find_last_not_of(" \t\n") + 1);
            if (part.name != "because") {
                wrong = part.name == "wrong" ? &part : nullptr;
            } else if (wrong) {
                part.about = wrong->text;
                part.onlyIn = part.onlyIn ? part.onlyIn : wrong->onlyIn;
            }
        }
        return task;
    }

    // 0 for anything but a positive whole number.
    static std::size_t positiveNumber(std::string_view text) {
        std::size_t number = 0;
        const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
        return read.ptr == text.data() + text.size() ? number : 0;
    }

    void readHeader() {
        while (next_ + 1 < lines_.size() && trimmed(lines_[next_]).empty()) {
            ++next_;
        }
        Settings header = trimmed(lines_[next_++]) == "---" ? settingsUntil("---") : Settings();
        format_ = positiveNumber(header["format"]);
        if (format_ > lessonFormat) {
            fail(Text("{} is in lesson format {}, and this TensorDesk reads formats up to {}.", fileName_, format_,
                      lessonFormat));
        }
        if (format_ == 0 || header["id"].empty() || header["title"].empty()) {
            fail(Text("{} must begin with its format, id and title, between two lines of ---.", fileName_));
        }
        if (!isLessonId(header["id"])) {
            fail(Text("{}: an id has only small letters, digits and hyphens.", fileName_));
        }
        lesson_ = {.id = header["id"], .title = header["title"], .summary = header["summary"], .fileName = fileName_};
        if (format_ >= 2 && header.contains("dialect")) {
            lesson_.onlyIn = dialectNamed(header["dialect"], next_);
        }
        lesson_.part = header["part"];
        lesson_.isWithheld = header["withheld"] == "yes";
        lesson_.isPuzzles = format_ >= 2 && header["kind"] == "puzzles";
        lesson_.hasCSharp = format_ >= 2 && header["csharp"] == "yes" && lesson_.onlyIn != Dialect::TensorFlow;
    }

    void readBodyLine(std::string_view line) {
        if (line.starts_with("## ")) {
            requireNoOpenSection();
            lesson_.steps.push_back({std::string(trimmed(line.substr(3)))});
        } else if (line.starts_with("```")) {
            readFence(line);
        } else if (line.starts_with(":::")) {
            const std::string_view word = trimmed(line.substr(3));
            proseLanguage_ = word == "csharp" ? CodeLanguage::CSharp : CodeLanguage::Python;
            section_ =
                word.empty() ? std::nullopt : std::optional(dialectNamed(word == "csharp" ? "torch" : word, next_));
        } else if (!lesson_.steps.empty() || !trimmed(line).empty()) {
            addProse(line);
        }
    }

    void readFence(std::string_view line) {
        const std::string_view fence = line.substr(0, line.find_first_not_of('`'));
        auto words = wordsOf(line.substr(fence.size()), " \t");
        const std::string_view kind = words.empty() ? "" : words[0];
        LessonStep& step = currentStep();
        const std::size_t opening = next_;
        if (kind == "step") {
            readStepSettings(step, settingsUntil(fence));
        } else if (kind == "python") {
            const bool fails = format_ >= 2 && std::erase(words, "fails") > 0;
            const auto dialect = words.size() > 1 ? dialectNamed(words[1], opening) : section_;
            step.blocks.push_back(
                {LessonBlock::Kind::Code, dialect, joined(linesUntil(fence), "\n"), fails, {}, opening});
        } else if ((format_ >= 2 && (kind == "question" || kind == "exercise")) ||
                   (format_ >= 3 && kind == "written")) {
            step.blocks.push_back({.kind = kind == "question"   ? LessonBlock::Kind::Question
                                           : kind == "exercise" ? LessonBlock::Kind::Exercise
                                                                : LessonBlock::Kind::Written,
                                   .onlyIn = section_,
                                   .task = taskUntil(fence),
                                   .line = opening,
                                   .lastLine = next_});
        } else {
            addProse(fmt::format("{}\n{}\n{}", line, joined(linesUntil(fence), "\n"), fence));
        }
    }

    void readStepSettings(LessonStep& step, Settings settings) {
        step.page = settings["page"];
        step.view = settings["view"];
        step.variable = settings["select"];
        step.staysPython = settings["csharp"] == "no";
        for (const std::string_view word : wordsOf(settings["needs"], ", ")) {
            const std::size_t number = positiveNumber(word);
            if (number == 0 || number >= lesson_.steps.size()) {
                fail(Text("{}, line {}: “needs” takes the numbers of earlier steps, not {}.", fileName_, next_, word));
            }
            const auto& indirect = lesson_.steps[number - 1].needs;
            step.needs.insert(step.needs.end(), indirect.begin(), indirect.end());
            step.needs.push_back(number - 1);
            std::sort(step.needs.begin(), step.needs.end());
            step.needs.erase(std::unique(step.needs.begin(), step.needs.end()), step.needs.end());
        }
    }

    void addProse(std::string_view line) {
        auto& blocks = currentStep().blocks;
        if (blocks.empty() || blocks.back().kind != LessonBlock::Kind::Prose || blocks.back().onlyIn != section_ ||
            blocks.back().language != proseLanguage_) {
            if (trimmed(line).empty()) {
                return;
            }
            blocks.push_back({.kind = LessonBlock::Kind::Prose, .onlyIn = section_, .language = proseLanguage_});
        }
        blocks.back().text.append(line).append("\n");
    }

    LessonStep& currentStep() {
        if (lesson_.steps.empty()) {
            fail(Text("{}, line {}: this comes before the first step, which begins with “## ”.", fileName_, next_));
        }
        return lesson_.steps.back();
    }

    Dialect dialectNamed(std::string_view word, std::size_t line) const {
        if (word != "torch" && word != "tf") {
            fail(Text("{}, line {}: the dialects are torch and tf, not {}.", fileName_, line, word));
        }
        return word == "torch" ? Dialect::Torch : Dialect::TensorFlow;
    }

    void requireNoOpenSection() const {
        if (section_) {
            fail(Text("{}, line {}: a dialect's section is still open. Close it with :::.", fileName_, next_));
        }
    }

    std::vector<std::string_view> lines_;
    std::string fileName_;
    std::size_t next_ = 0; // also the number, from 1, of the line last read
    std::size_t format_ = 0;
    std::optional<Dialect> section_;
    CodeLanguage proseLanguage_ = CodeLanguage::Python;
    Lesson lesson_;
};

} // namespace

Lesson parseLesson(std::string_view markdown, const std::string& fileName, const Course& originals) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (markdown.starts_with(byteOrderMark)) {
        markdown.remove_prefix(byteOrderMark.size());
    }
    const std::string text = replacedAll(markdown, "\r\n", "\n");
    Lesson lesson = LessonParser(text, fileName).parse();
    lesson.source = text;
    if (const Lesson* original = originals.find(lesson.id)) {
        completeTranslation(lesson, *original);
    }
    requireWholeTasks(lesson);
    return lesson;
}

} // namespace td
