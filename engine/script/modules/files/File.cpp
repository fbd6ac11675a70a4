#include "engine/script/modules/files/File.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

constexpr std::size_t bytesReadAhead = 1 << 15;

void requireAbility(bool isAble, Text message) {
    if (!isAble) {
        throw Error("UnsupportedOperation", std::move(message))
            .withHint("The mode 'r' reads, 'w' writes anew, and 'a' adds to the end.");
    }
}

} // namespace

File::File(const Type& type, Ref<ByteStream> stream, Settings settings, std::size_t position)
    : Iterator(type), stream_(std::move(stream)), settings_(std::move(settings)) {
    seek(settings_.appends ? stream_->size() : position);
}

ByteStream& File::stream() const {
    if (isClosed_) {
        throw valueError("this file is closed.")
            .withHint("A with block closes its file when it ends. Indent this line, or open the file again.");
    }
    return *stream_;
}

bool File::readAhead(Place& place) {
    place.ahead.clear();
    place.taken = 0;
    for (bool hasEnded = false; place.ahead.empty() && !hasEnded;) {
        throwIfStopped();
        std::string bytes = stream().read(place.offset, bytesReadAhead);
        place.offset += bytes.size();
        hasEnded = bytes.empty();
        place.ahead = settings_.codec ? settings_.codec->decode(place.undecoded += bytes, hasEnded) : std::move(bytes);
    }
    return !place.ahead.empty();
}

bool File::takeLineEnd(Place& place, std::string& text) {
    const std::optional<std::string>& newline = settings_.newline;
    const char first = place.ahead[place.taken++];
    if (!settings_.codec || (newline && !newline->empty())) {
        text += first;
        return text.ends_with(settings_.codec ? *newline : "\n");
    }
    const bool isPair =
        first == '\r' && (place.taken < place.ahead.size() || readAhead(place)) && place.ahead[place.taken] == '\n';
    place.taken += isPair ? 1 : 0;
    text += !newline ? "\n" : isPair ? "\r\n" : std::string(1, first);
    return true;
}

Value File::read(std::size_t most, bool onlyOneLine) {
    stream();
    requireAbility(settings_.reads, Text("this file was not opened for reading."));
    Place& place = place_.edit(*this);
    const bool isText = settings_.codec != nullptr;
    const bool translates = isText && !settings_.newline;
    std::string text;
    while (most > 0 && (place.taken < place.ahead.size() || readAhead(place))) {
        std::string_view piece = std::string_view(place.ahead).substr(place.taken);
        piece = piece.substr(0, isText && most < piece.size() ? bytesOfCharacters(piece, most) : most);
        const std::size_t offered = piece.size();
        piece = piece.substr(0, onlyOneLine ? piece.find('\n') : std::string::npos);
        piece = piece.substr(0, translates || (onlyOneLine && isText) ? piece.find('\r') : std::string::npos);
        appendText(text, piece);
        place.taken += piece.size();
        most -= most == SIZE_MAX ? 0 : (isText ? countCharacters(piece) : piece.size()) + (piece.size() < offered);
        if (piece.size() < offered && takeLineEnd(place, text) && onlyOneLine) {
            break;
        }
    }
    return isText ? Value(std::move(text)) : makeBytes(std::move(text));
}

void File::write(const Value& data) {
    stream();
    requireAbility(settings_.writes, Text("this file was not opened for writing."));
    if (settings_.codec ? !data.as<Str>() : !data.as<Bytes>()) {
        throw settings_.codec
            ? typeError(Text("a text file takes a str, not '{}'.", typeName(data)))
                  .withHint(data.as<Bytes>() ? Text("For bytes, open it with 'wb'.")
                                             : Text("Convert the value with str() first."))
            : typeError(Text("a binary file takes bytes, not '{}'.", typeName(data)))
                  .withHint(data.as<Str>() ? Text("For text, leave the 'b' out of the mode.") : Text());
    }
    if (settings_.appends && settings_.reads) {
        seek(stream_->size());
    } else if (!place_->ahead.empty() || !place_->undecoded.empty()) {
        seek(tell());
    }
    std::string encoded;
    if (settings_.codec) {
        const bool translates = settings_.newline && settings_.newline->starts_with('\r');
        const Value text = translates ? callMethod(data, "replace", {"\n", *settings_.newline}) : data;
        encoded = settings_.codec->encode(text.as<Str>()->text());
    }
    const std::string& bytes = settings_.codec ? encoded : data.as<Bytes>()->bytes();
    std::size_t covered = bytes.size();
    if (isA(stringType) && place_->offset < stream_->size()) { // each character takes the place of one
        covered =
            bytesOfCharacters(std::string_view(*stream_->contents()).substr(place_->offset), script::length(data));
    }
    stream_->replace(place_->offset, covered, bytes);
    place_.edit(*this).offset += bytes.size();
}

std::size_t File::tell() const {
    const std::string_view ahead = std::string_view(place_->ahead).substr(place_->taken);
    const std::size_t unread =
        place_->undecoded.size() + (settings_.codec ? settings_.codec->sizeOf(ahead) : ahead.size());
    return place_->offset - std::min(unread, place_->offset);
}

void File::seek(std::size_t position) {
    place_.edit(*this) = {position};
    if (settings_.codec) {
        settings_.codec->setAtStart(position == 0);
    }
}

void File::close() {
    if (!std::exchange(isClosed_, true)) {
        const Transaction::Suspension forGood;
        place_.edit(*this) = Place();
        std::exchange(stream_, nullptr)->close();
    }
}

Value File::next() {
    Value line = read(SIZE_MAX, true);
    return line.object()->length() == 0 ? Value::absent() : std::move(line);
}

Value File::enter() {
    stream();
    return this;
}

std::string File::repr() {
    if (settings_.name.isNone()) {
        return Iterator::repr();
    }
    const std::string name = script::repr(settings_.name);
    return settings_.codec ? fmt::format("<_io.TextIOWrapper name={} mode='{}' encoding='{}'>", name, settings_.mode,
                                         settings_.codec->name())
                           : fmt::format("<_io.Buffered{} name={}>", settings_.writes ? "Writer" : "Reader", name);
}

// One on disk comes back closed, since opening a workspace touches no other file.
Recipe File::recipe() const {
    const std::string* contents = isClosed_ ? nullptr : stream_->contents();
    if (!contents || !settings_.name.isNone()) {
        return {"io.closed", {settings_.name, settings_.mode, settings_.codec != nullptr}};
    }
    return {"io.memory", {makeBytes(*contents), tell(), settings_.codec != nullptr, settings_.newline == ""}};
}

} // namespace td::script
