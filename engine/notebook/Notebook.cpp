#include "engine/notebook/Notebook.h"

#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"

namespace td::notebook {
namespace {

constexpr std::size_t mostBytesPrinted = 2'000'000;

// A loop may print without end. Its first and its latest lines are the ones that tell.
void dropMiddle(std::string& text) {
    constexpr std::size_t kept = mostBytesPrinted / 4;
    const std::size_t first = previousCharacterStart(text, kept);
    text.replace(first, previousCharacterStart(text, text.size() - kept) - first, "\n…\n");
}

} // namespace

void appendAsTerminal(std::string& shown, std::string_view text) {
    while (!text.empty()) {
        if (shown.ends_with('\r')) { // it waited to see whether a line feed follows
            shown.resize(text[0] == '\n' || text[0] == '\r' ? shown.size() - 1 : shown.rfind('\n') + 1);
        }
        const std::size_t end = std::min(text.find_first_of("\r\x1b"), text.size());
        const bool isEscape = end < text.size() && text[end] == '\x1b';
        shown += text.substr(0, isEscape ? end : end + 1);
        text.remove_prefix(std::min(end + 1, text.size()));
        if (isEscape && text.starts_with('[')) {
            text.remove_prefix(std::min(text.find_first_not_of("0123456789;?", 1), text.size() - 1));
            text.remove_prefix(text[0] > 0 ? 1 : 0);
        }
    }
}

void Cell::addPrinted(std::string_view text, bool isNotice) {
    const Output::Kind wanted = isNotice ? Output::Kind::Notice : Output::Kind::Printed;
    if (text.empty()) {
        return;
    }
    if (outputs.empty() || outputs.back().kind != wanted) {
        outputs.push_back({wanted});
    }
    std::string& shown = outputs.back().content["text/plain"];
    appendAsTerminal(shown, text);
    if (shown.size() > mostBytesPrinted) {
        dropMiddle(shown);
    }
}

void Cell::addValue(std::string text) {
    outputs.push_back({Output::Kind::Value, {{"text/plain", std::move(text)}}});
}

void Cell::addPicture(std::string png) {
    outputs.push_back({Output::Kind::Display, {{"image/png", std::move(png)}, {"text/plain", "<Figure>"}}});
}

void Cell::addError(const Error& error) {
    const std::string traceback(trimmed(wordError(error)));
    outputs.push_back({Output::Kind::Error, {{"text/plain", traceback}}, error.className, wordMessage(error)});
}

} // namespace td::notebook
