#include "engine/io/table/LineReader.h"

#include "engine/base/Stop.h"

namespace td::io {
namespace {

constexpr std::size_t bytesPerRefill = 1 << 18;
constexpr std::string_view byteOrderMark = "\uFEFF";

} // namespace

bool LineReader::next(std::string_view& line) {
    std::size_t end = text_.find('\n', next_);
    while (end == std::string::npos) {
        const std::size_t searched = text_.size() - next_;
        if (refill()) {
            end = text_.find('\n', searched);
        } else if (next_ < text_.size()) {
            end = text_.size();
        } else {
            return false;
        }
    }
    line = std::string_view(text_).substr(next_, end - next_);
    next_ = std::min(end + 1, text_.size());
    ++number_;
    const std::size_t usualSize =
        line.size() - (number_ == 1 && line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    while (line.starts_with(byteOrderMark)) {
        line.remove_prefix(byteOrderMark.size());
    }
    while (line.ends_with('\0') || line.ends_with('\x1A')) { // padding, and the end-of-file mark of DOS
        line.remove_suffix(1);
    }
    hasTidied_ |= line.size() != usualSize;
    return true;
}

void LineReader::skip(std::int64_t lines) {
    std::string_view line;
    while (lines > 0 && next(line)) {
        --lines;
    }
}

double LineReader::shareRead() const {
    return hasEnded_ ? 1 : static_cast<double>(offset_) / static_cast<double>(source_.size() + 1);
}

bool LineReader::refill() {
    if (hasEnded_) {
        return false;
    }
    throwIfStopped();
    std::string bytes = source_.read(offset_, bytesPerRefill);
    offset_ += bytes.size();
    hasEnded_ = bytes.empty();
    const std::string piece = decoder_.decode(std::move(bytes));
    text_.erase(0, std::exchange(next_, 0));
    requireRoomToRead(path(), 2 * static_cast<double>(text_.size() + piece.size()));
    for (std::string_view rest = piece; !rest.empty();) {
        rest.remove_prefix(followsReturn_ && rest.starts_with('\n') ? 1 : 0);
        const std::string_view run = rest.substr(0, rest.find('\r'));
        followsReturn_ = run.size() < rest.size();
        text_.append(run).append(followsReturn_ ? 1 : 0, '\n');
        rest.remove_prefix(run.size() + (followsReturn_ ? 1 : 0));
    }
    return true;
}

} // namespace td::io
