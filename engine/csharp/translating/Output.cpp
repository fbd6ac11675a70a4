#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>
#include <cctype>

// Lines of Python, and the order in which they work things out.
namespace td::csharp {
namespace {

constexpr std::size_t mostPythonBytes = 60'000'000; // marks included

struct PythonImport {
    std::string_view name;
    const char* line;
};

constexpr PythonImport pythonImports[] = {
    {"math.", "import math"},
    {"os.", "import os"},
    {"time.", "import time"},
    {"IntEnum)", "from enum import IntEnum"},
    {"plt.", "import matplotlib.pyplot as plt"},
    {"np.", "import numpy as np"},
    {"tf.", "import tensorflow as tf"},
    {"torch.", "import torch"},
    {"F.", "import torch.nn.functional as F"},
    {"nn.", "from torch import nn"},
    {"cs.", "import csharp as cs"},
};

bool namesModule(std::string_view line, std::string_view name) {
    for (std::size_t at = line.find(name); at != std::string_view::npos; at = line.find(name, at + 1)) {
        const auto before = static_cast<unsigned char>(at == 0 ? ' ' : line[at - 1]);
        if (!std::isalnum(before) && before != '_' && before != '.' && before != '"' && before < 0x80) {
            return true;
        }
    }
    return false;
}

bool isComment(std::string_view line) {
    return line.empty() || line.starts_with('#');
}

} // namespace

bool holds(const Node& tree, const std::function<bool(const Node&)>& isWanted) {
    return isWanted(tree) || std::ranges::any_of(tree.parts, [&](const Node& part) {
               return part.kind != Kind::Lambda && part.kind != Kind::Method && holds(part, isWanted);
           });
}

Code called(const std::string& function, std::initializer_list<Code> arguments, Type type) {
    Code code{function + "(", std::move(type)};
    for (const Code& argument : arguments) {
        code.text += (&argument == arguments.begin() ? "" : ", ") + argument.text;
        code.effect = std::max(code.effect, argument.effect);
    }
    code.text += ")";
    return code;
}

Code infix(const Code& left, const std::string& symbol, const Code& right, Precedence precedence, Type type) {
    const auto tighter = static_cast<Precedence>(static_cast<int>(precedence) + 1);
    return {left.at(precedence == Precedence::Compare ? tighter : precedence) + " " + symbol + " " + right.at(tighter),
            std::move(type), precedence, std::max(left.effect, right.effect)};
}

Error Translator::mistake(const char* className, Text message) const {
    return source_.at(place_, Error(className, std::move(message)));
}

Error Translator::refusal(const Text& what) const {
    return source_.at(place_, notSupported(what));
}

void Translator::emit(std::string text) {
    if ((bytes_ += text.size()) > mostPythonBytes) {
        throw mistake("SyntaxError", Text("this C# is too large to translate."));
    }
    ++actions_;
    lines_.push_back({depth_, std::move(text), statement_});
}

void Translator::emitComments(const Node& node) {
    for (const std::string& comment : node.comments) {
        lines_.push_back({depth_, "# " + comment, {node.span.begin, node.span.begin}});
    }
}

void Translator::emitBlank() {
    lines_.emplace_back();
}

void Translator::emitUnder(const std::string& header, const Action& body) {
    emit(header + ":");
    const std::size_t first = lines_.size();
    const Meanwhile deeper(depth_, depth_ + 1);
    body();
    if (std::all_of(lines_.begin() + static_cast<std::ptrdiff_t>(first), lines_.end(),
                    [](const Line& line) { return isComment(line.text); })) {
        emit("pass");
    }
}

void Translator::append(Lines lines) {
    for (Line& line : lines) {
        line.depth += depth_;
        lines_.push_back(std::move(line));
    }
}

Translator::Lines Translator::captured(const Action& action) {
    const Meanwhile lines(lines_, {});
    const Meanwhile depth(depth_, 0);
    const Meanwhile actions(actions_, 0);
    action();
    return std::move(lines_);
}

std::string Translator::temporary() {
    return fmt::format("_t{}", ++temporaries_);
}

Code Translator::stored(Code code) {
    Code name{temporary(), code.type, Precedence::Atom, Effect::Constant, code.bounds};
    emit(name.text + " = " + code.text);
    return name;
}

Code Translator::storedIf(Code code, Effect least) {
    return least != Effect::Constant && code.effect >= least ? stored(std::move(code)) : code;
}

Code Translator::after(std::span<Code> earlier, const Producer& next) {
    const int actions = actions_;
    const auto line = static_cast<std::ptrdiff_t>(lines_.size());
    Code code = next();
    if (actions_ != actions) {
        Lines stores = captured([&] {
            for (Code& each : earlier) {
                if (each.effect >= Effect::Local) {
                    each = stored(std::move(each));
                }
            }
        });
        for (Line& store : stores) {
            store.depth = depth_;
        }
        lines_.insert(lines_.begin() + line, stores.begin(), stores.end());
    }
    return code;
}

void Translator::noteChange() {
    note(Effect::Acts);
    learned.changes.push_back(place_.begin);
}

Translation Translator::finished() {
    std::string& python = result_.python;
    for (const PythonImport& import : pythonImports) {
        if (std::ranges::any_of(lines_, [&](const Line& line) {
                return !isComment(line.text) && namesModule(line.text, import.name);
            })) {
            python += std::string(import.line) + "\n";
            result_.sourceLines.push_back(0);
        }
    }
    const std::string& written = source_.map.written;
    std::vector<std::size_t> lineEnds;
    for (std::size_t at = written.find('\n'); at != std::string::npos; at = written.find('\n', at + 1)) {
        lineEnds.push_back(at);
    }
    bool wantsBlank = true;
    for (const Line& line : lines_) {
        if (line.text.empty()) {
            wantsBlank = true;
            continue;
        }
        if (std::exchange(wantsBlank, false) && !python.empty() && !python.ends_with(":\n")) {
            python += '\n';
            result_.sourceLines.push_back(0);
        }
        python.append(4 * static_cast<std::size_t>(line.depth), ' ');
        // Near the top of a file, Python takes "# one-hot encoding: x" for the name of its character set.
        const bool isAtTop = result_.sourceLines.size() < 2 && isComment(line.text);
        const std::string text =
            isAtTop ? replacedAll(replacedAll(line.text, "coding:", "coding :"), "coding=", "coding =") : line.text;
        appendUnmarked(python, marked(text, line.span), result_.map.links);
        python += '\n';
        result_.sourceLines.push_back(
            static_cast<int>(std::ranges::lower_bound(lineEnds, line.span.begin) - lineEnds.begin()) + 1);
    }
    result_.map.written = written;
    return std::move(result_);
}

} // namespace td::csharp
