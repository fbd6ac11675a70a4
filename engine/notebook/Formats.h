#pragma once

#include "engine/notebook/Notebook.h"

// Each kind of file. Text is UTF-8 with \n for line ends, and a writer may start from Notebook::stored.
namespace td::notebook {

std::vector<Cell> cellsOfJupyter(std::string_view text, const std::string& shownName);
// Of a text whose cells could be read.
bool isCSharpJupyter(std::string_view text);
std::string jupyterText(const Notebook& notebook);

std::vector<Cell> cellsOfScript(std::string_view text, Notebook::Format format);
std::string scriptText(const Notebook& notebook, Notebook::Format format);

std::vector<Cell> cellsOfMarkdown(std::string_view text);
std::string markdownText(const Notebook& notebook);

constexpr std::size_t mostCells = 20'000;

} // namespace td::notebook
