#pragma once

#include "engine/base/Transaction.h"
#include "engine/script/modules/files/ByteStream.h"
#include "engine/script/values/Recipe.h"
#include "engine/script/values/objects/Iterator.h"
#include "engine/script/values/text/Codec.h"

namespace td::script {

// What open(), io.StringIO and io.BytesIO give. Its rights were checked when it was opened.
class File final : public Iterator {
public:
    static const Type scriptType; // io.IOBase
    static const Type textType, binaryType, stringType, bytesType;

    struct Settings {
        Value name;
        std::string mode;
        bool reads = true;
        bool writes = true;
        bool appends = false;
        std::shared_ptr<Codec> codec = nullptr;  // null for bytes
        std::optional<std::string> newline = {}; // as open() takes it
    };

    File(const Type& type, Ref<ByteStream> stream, Settings settings, std::size_t position = 0);

    const Settings& settings() const { return settings_; }
    bool isClosed() const { return isClosed_; }
    // Throws once it is closed.
    ByteStream& stream() const;

    // `most` counts characters in a text file.
    Value read(std::size_t most, bool onlyOneLine);
    void write(const Value& data);
    std::size_t tell() const;
    void seek(std::size_t position);
    void close();

    Value next() override;
    Value enter() override;
    void exit() override { close(); }
    std::string repr() override;
    Recipe recipe() const override;

private:
    struct Place {
        std::size_t offset = 0; // in the stream, after what has been read ahead
        std::string undecoded;
        std::string ahead;
        std::size_t taken = 0; // bytes of `ahead`
    };

    bool readAhead(Place& place);
    // Moves a line's end from the front of what is ahead to `text`. Returns whether the line ends there.
    bool takeLineEnd(Place& place, std::string& text);

    Ref<ByteStream> stream_;
    Settings settings_;
    Journaled<Place> place_;
    bool isClosed_ = false;
};

} // namespace td::script
