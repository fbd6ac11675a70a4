#include "engine/session/Prelude.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/Translation.h"
#include "engine/session/History.h"

#include <fmt/core.h>

#include <cctype>
#include <random>

namespace td {
namespace {

struct PreludeImport {
    std::string_view name;
    const char* lines;
};

// TensorFlow gets no seed, since a global seed would change what a call with `seed=` draws.
constexpr PreludeImport preludeImports[] = {
    {"torch", "import torch\ntorch.manual_seed({})\n"},
    {"tf", "import tensorflow as tf\n"},
    {"np", "import numpy as np\nnp.random.seed({})\n"},
    {"plt", "import matplotlib.pyplot as plt\n"},
};

bool mentionsName(std::string_view code, std::string_view name) {
    const auto isNamePart = [&](std::size_t at) {
        return at < code.size() && (std::isalnum(static_cast<unsigned char>(code[at])) || code[at] == '_');
    };
    for (std::size_t at = code.find(name); at != std::string_view::npos; at = code.find(name, at + 1)) {
        if (!isNamePart(at - 1) && !isNamePart(at + name.size())) {
            return true;
        }
    }
    return false;
}

std::string commentedOut(const std::string& code) {
    return "# Stopped part-way in TensorDesk, so left out here. Values below may differ.\n# " +
           replacedAll(code, "\n", "\n# ");
}

} // namespace

Prelude::Prelude() : seed_(std::random_device()() % 1'000'000'000) {}

std::string Prelude::code() const {
    std::string code;
    for (const PreludeImport& import : preludeImports) {
        code += fmt::format(fmt::runtime(import.lines), seed_);
    }
    return code;
}

std::string Prelude::scriptOf(const History& history) const {
    std::string body;
    for (const History::Entry& entry : history.entries()) {
        body += entry.wasStopped ? commentedOut(entry.code) : entry.code;
        body += body.ends_with('\n') ? "" : "\n";
    }
    body = csharp::withHelpersIncluded(body);
    std::string head = "# The history of a TensorDesk workspace.\n";
    for (const PreludeImport& import : preludeImports) {
        if (mentionsName(body, import.name)) {
            head += fmt::format(fmt::runtime(import.lines), seed_);
        }
    }
    if (body.find("tf.random") < body.find("tf.random.set_seed")) {
        head += "# TensorFlow draws made before tf.random.set_seed differ from run to run.\n";
    }
    return head + '\n' + body;
}

} // namespace td
