#include "engine/base/Memory.h"
#include "engine/base/Stop.h"
#include "engine/io/Elements.h"
#include "engine/io/Zip.h"
#include "engine/ops/creation/Host.h"

#include <zip.h>

#include <algorithm>
#include <cerrno>
#include <optional>

namespace td::io {

// Lets libzip write into an AtomicFile or a string. An exception cannot pass through C code, so it waits here.
class ZipWriter::Output {
public:
    explicit Output(const FilePath& path) : file(std::in_place, path) { zip_error_init(&error_); }
    explicit Output(std::string* bytes) : bytes_(bytes) { zip_error_init(&error_); }
    ~Output() { zip_error_fini(&error_); }
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    static zip_int64_t serve(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        auto& output = *static_cast<Output*>(self);
        try {
            return output.perform(data, length, command);
        } catch (...) {
            output.failure = std::current_exception();
            zip_error_set(&output.error_, ZIP_ER_WRITE, EIO);
            return -1;
        }
    }

    void write(std::string_view bytes) {
        constexpr std::size_t bytesPerWrite = 1 << 19; // libzip hands over 8 kB at a time
        if (file) {
            if (waiting_.append(bytes).size() >= bytesPerWrite) {
                flush();
            }
        } else {
            memory::require(position_ + bytes.size());
            bytes_->replace(position_, bytes.size(), bytes);
        }
        position_ += bytes.size();
        size_ = std::max(size_, position_);
    }

    void flush() {
        file->write(waiting_);
        waiting_.clear();
    }

    std::optional<AtomicFile> file;
    std::exception_ptr failure;

private:
    zip_int64_t perform(void* data, zip_uint64_t length, zip_source_cmd_t command) {
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_WRITABLE;
        case ZIP_SOURCE_ERROR: return zip_error_to_data(&error_, data, length);
        case ZIP_SOURCE_STAT: zip_error_set(&error_, ZIP_ER_READ, ENOENT); return -1; // so that it starts anew
        case ZIP_SOURCE_TELL_WRITE: return static_cast<zip_int64_t>(position_);
        case ZIP_SOURCE_SEEK_WRITE:
            position_ = zip_source_seek_compute_offset(position_, size_, data, length, &error_);
            if (file) {
                flush();
                file->seek(position_);
            }
            return 0;
        case ZIP_SOURCE_WRITE:
            throwIfStopped();
            write({static_cast<const char*>(data), length});
            return static_cast<zip_int64_t>(length);
        default: return 0;
        }
    }

    std::string* bytes_ = nullptr;
    std::string waiting_;
    zip_error_t error_;
    std::uint64_t position_ = 0;
    std::uint64_t size_ = 0;
};

ZipWriter::ZipWriter(const FilePath& path) : path_(path), output_(std::make_unique<Output>(path)) {
    open();
}

ZipWriter::ZipWriter(std::string* bytes) : output_(std::make_unique<Output>(bytes)) {
    open();
}

void ZipWriter::open() {
    zip_source_t* sink = zip_source_function_create(Output::serve, output_.get(), nullptr);
    archive_.reset(sink ? zip_open_from_source(sink, ZIP_CREATE, nullptr) : nullptr);
    if (!archive_) {
        zip_source_free(sink);
        throw std::bad_alloc();
    }
}

ZipWriter::~ZipWriter() = default;

void ZipWriter::add(const std::string& name, std::string bytes, Packing packing) {
    add(name, std::move(bytes), Tensor(), packing);
}

void ZipWriter::add(const std::string& name, std::string head, const Tensor& elements, Packing packing) {
    std::vector<zip_buffer_fragment_t> fragments;
    const auto append = [&](std::string_view bytes) {
        if (!bytes.empty()) {
            fragments.push_back({reinterpret_cast<zip_uint8_t*>(const_cast<char*>(bytes.data())), bytes.size()});
        }
    };
    append(heads_.emplace_back(std::move(head)));
    if (elements) {
        append(bytesOf(elements_.emplace_back(ops::onHost(elements))));
    }
    zip_source_t* source = zip_source_buffer_fragment(archive_.get(), fragments.data(), fragments.size(), 0);
    const zip_int64_t index = source ? zip_file_add(archive_.get(), name.c_str(), source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        throw Error("ValueError", Text("cannot write {}: {}: {}.", path_.string(), name, zip_strerror(archive_.get())));
    }
    constexpr zip_uint32_t quickest = 1; // numbers hardly pack tighter at the slower levels
    const bool deflates = packing == Packing::Deflated;
    zip_set_file_compression(archive_.get(), index, deflates ? ZIP_CM_DEFLATE : ZIP_CM_STORE, deflates ? quickest : 0);
}

void ZipWriter::finish() {
    if (heads_.empty()) {
        output_->write("PK\5\6" + std::string(18, '\0')); // libzip writes no empty archive
    } else if (zip_close(archive_.get()) == 0) {
        static_cast<void>(archive_.release()); // closing has freed it
    } else if (!output_->failure) {
        throw Error("OSError", Text("cannot write {}: {}.", path_.string(), zip_strerror(archive_.get())));
    }
    if (output_->failure) {
        std::rethrow_exception(output_->failure);
    }
    if (output_->file) {
        output_->flush();
    }
    archive_.reset();
    heads_.clear();
    elements_.clear();
    isFinished_ = true;
}

void ZipWriter::commit() {
    if (!isFinished_) {
        finish();
    }
    if (output_->file) {
        output_->file->commit();
    }
}

} // namespace td::io
