#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace td::cli {

// Something in a lesson's Markdown that the window would not show as it is meant.
struct Unshown {
    enum class Kind { Formula, AbsentPicture, BadPicture, Marks, Tag };
    Kind kind;
    std::string text;
};

// The bytes at a picture's address, or nothing.
using PictureReader = std::function<std::optional<std::string>(const std::string& address)>;

// By the window's own parser and typesetter.
std::vector<Unshown> unshownIn(const std::string& markdown, const PictureReader& read);

} // namespace td::cli
