#pragma once

#include <span>
#include <string>
#include <string_view>

namespace td::script {

// How something is written in C#, and in Python.
struct CSharpSpelling {
    std::string_view library;
    std::string_view sign; // the text by which it is recognised, as a whole word
    std::string_view csharp;
    std::string_view python;
};

std::span<const CSharpSpelling> csharpSpellings();

// The same in Markdown, a heading and a table for each library, as docs/csharp.md shows it.
std::string csharpSpellingsAsMarkdown();

} // namespace td::script
