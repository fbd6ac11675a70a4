#include "engine/session/Names.h"

#include "engine/base/Error.h"
#include "engine/base/TextPieces.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

namespace td {

std::string readName(std::string_view text) {
    std::string name(trimmed(text));
    if (name.empty()) {
        throw Error("ValueError", Text("Give the tensor a name."));
    }
    std::size_t at = 0;
    bool isName = script::isLetterCharacter(script::nextCharacter(name, at));
    for (at = 0; isName && at < name.size();) {
        isName = script::isNameCharacter(script::nextCharacter(name, at));
    }
    if (!isName) {
        throw Error("ValueError", Text("A name begins with a letter, and has only letters, digits and _ in it."));
    }
    if (script::isAmong(name, "torch tf np plt float") || script::isAmong(name, script::pythonKeywords)) {
        throw Error("ValueError", Text("{} already means something in Python. Choose another name.", name));
    }
    return name;
}

} // namespace td
