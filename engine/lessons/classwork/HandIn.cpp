#include "engine/lessons/classwork/HandIn.h"

#include "engine/base/TextPieces.h"
#include "engine/io/Zip.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace td {
namespace {

constexpr const char* answersEntry = "handin.json";
constexpr std::uint64_t mostAnswerBytes = 2'000'000;
constexpr std::uint64_t mostHandInBytes = 250'000'000;

Error tooLargeAHandIn() {
    return {"ValueError", Text("a hand-in may hold 2 MB of answers, and 250 MB in all.")};
}

io::ZipReader openHandIn(const FilePath& path) {
    if (io::fileSize(path) > mostHandInBytes) {
        throw tooLargeAHandIn();
    }
    if (!io::isZip(io::readFileStart(path, 16))) {
        throw Error("ValueError", Text("this is no hand-in. One is made with Lessons > Hand in."));
    }
    return io::ZipReader(path);
}

// A folder that was unpacked and packed again puts its own name in front.
std::string folderOfAnswers(const io::ZipReader& archive) {
    std::vector<std::string> found = archive.names();
    std::erase_if(found, [](const std::string& name) { return splitAt(name, "/").back() != answersEntry; });
    if (found.size() != 1) {
        throw Error("ValueError", Text("this archive is no hand-in. If it holds hand-ins, unpack it first."));
    }
    return found[0].substr(0, found[0].size() - std::string_view(answersEntry).size());
}

// One short line. A Chinese input method types digits and spaces at full width.
std::string identityFrom(std::string text) {
    constexpr std::size_t mostBytes = 300;
    for (char digit = 0; digit < 10; ++digit) {
        text = replacedAll(text, std::string("\xEF\xBC") + static_cast<char>(0x90 + digit),
                           std::string(1, static_cast<char>('0' + digit)));
    }
    text = replacedAll(text, "\u3000", " ");
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return shortened(trimmed(text), mostBytes);
}

HandIn handInFrom(const nlohmann::json& written) {
    if (const int format = written.at("format"); format > handInFormat) {
        throw Error("ValueError", Text("this hand-in is in format {}, and this TensorDesk reads formats up to {}.",
                                       format, handInFormat));
    }
    HandIn handIn{identityFrom(written.at("name")), identityFrom(written.at("number")),
                  identityFrom(written.at("class")), written.at("language"), written.at("lessons")};
    for (const nlohmann::json& answer : written.at("answers")) {
        const std::string code = answer.at("code");
        handIn.answers.push_back({answer.at("lesson"), answer.at("task"),
                                  code == "tf" ? Dialect::TensorFlow : Dialect::Torch,
                                  code == "csharp" ? CodeLanguage::CSharp : CodeLanguage::Python, answer.at("text")});
    }
    return handIn;
}

} // namespace

void writeHandIn(const FilePath& path, const HandIn& handIn, const std::map<std::string, std::string>& attachments) {
    nlohmann::json written{{"format", handInFormat},
                           {"name", handIn.name},
                           {"number", handIn.number},
                           {"class", handIn.group},
                           {"language", handIn.language},
                           {"lessons", handIn.lessons},
                           {"answers", nlohmann::json::array()}};
    for (const HandedAnswer& answer : handIn.answers) {
        written["answers"].push_back(
            {{"lesson", answer.lesson},
             {"task", answer.task},
             {"code", answer.language == CodeLanguage::CSharp ? "csharp" : keyOf(answer.dialect)},
             {"text", answer.text}});
    }
    const std::string text = written.dump(1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::uint64_t bytes = text.size();
    io::ZipWriter archive(path);
    archive.add(answersEntry, text, io::ZipWriter::Packing::Deflated);
    for (const auto& [name, content] : attachments) {
        bytes += content.size();
        archive.add(name, content, io::ZipWriter::Packing::Deflated);
    }
    if (text.size() > mostAnswerBytes || bytes > mostHandInBytes) {
        throw tooLargeAHandIn();
    }
    archive.commit();
}

HandIn readHandIn(const FilePath& path) {
    const io::ZipReader archive = openHandIn(path);
    const std::string entry = folderOfAnswers(archive) + answersEntry;
    if (archive.sizeOf(entry) > mostAnswerBytes) {
        throw tooLargeAHandIn();
    }
    try {
        return handInFrom(nlohmann::json::parse(archive.read(entry)));
    } catch (const nlohmann::json::exception&) {
        throw Error("ValueError", Text("the answers in this hand-in are damaged."));
    }
}

std::map<std::string, std::string> readAttachments(const FilePath& path, std::string_view start) {
    const io::ZipReader archive = openHandIn(path);
    const std::string folder = folderOfAnswers(archive);
    std::map<std::string, std::string> attachments;
    std::uint64_t room = mostHandInBytes;
    for (const std::string& name : archive.names()) {
        if (name.starts_with(folder + std::string(start))) {
            if (archive.sizeOf(name) > room) {
                throw tooLargeAHandIn();
            }
            room -= archive.sizeOf(name);
            attachments[name.substr(folder.size())] = archive.read(name);
        }
    }
    return attachments;
}

} // namespace td
