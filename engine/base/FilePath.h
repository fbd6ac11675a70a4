#pragma once

#include <concepts>
#include <filesystem>
#include <string>
#include <string_view>

namespace td {

// The path of a file. As text it is UTF-8 with / between the parts, on every system. Use it in place of
// std::filesystem::path, which on Windows garbles UTF-8, writes \, and does not know //server/share.
class FilePath : public std::filesystem::path {
public:
    FilePath() = default;
    FilePath(path standard) : path(std::move(standard)) {}
    FilePath(std::string_view text);
    FilePath(const std::string& text) : FilePath(std::string_view(text)) {}
    FilePath(const char* text) : FilePath(std::string_view(text)) {}

    std::string string() const;

    // "C:" or "//server/share" on Windows; otherwise empty.
    std::string drive() const;
    bool is_absolute() const;

    FilePath filename() const { return path::filename(); }
    FilePath stem() const { return path::stem(); }
    FilePath extension() const { return path::extension(); }
    FilePath parent_path() const { return path::parent_path(); }
    FilePath lexically_normal() const;
    FilePath lexically_relative(const FilePath& base) const { return path::lexically_relative(base); }

    FilePath& replace_extension(const FilePath& ending = {});
    FilePath& make_preferred(); // by which the standard streams tell a path
    FilePath& operator/=(const FilePath& more);
    FilePath& operator+=(const FilePath& more);

    // Templates, so that they fit better than the standard ones do.
    template <std::convertible_to<FilePath> Other>
    FilePath operator/(const Other& more) const {
        FilePath joined = *this;
        joined /= more;
        return joined;
    }
    template <std::convertible_to<FilePath> Other>
    bool operator==(const Other& other) const {
        return compare(static_cast<const path&>(FilePath(other))) == 0;
    }

    // Stays as it is if the working folder has gone.
    friend FilePath absolute(const FilePath& file);
    // Absolute, with the links followed as far as it exists, and in the disk's own letter case.
    friend FilePath resolved(const FilePath& file, std::error_code& failure);
};

} // namespace td
