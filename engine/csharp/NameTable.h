#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The one table of C# names and their Python, read from resources/csharp. README.txt there gives the format.
namespace td::csharp {

struct NameParameter {
    std::string type;        // as C# writes it
    std::string name;        // in C#
    std::string pythonName;  // the keyword in Python
    std::string defaultText; // in C#; empty if the argument must be given
    bool isParams = false;
    bool isOut = false;
    bool isKeyword = false;     // Python gets it by keyword: all that have a default, and those marked `=`
    bool passesDefault = false; // Python's own default is another, so C#'s is written out
};

// One overload of one name.
struct NameRow {
    std::string owner; // "torch.nn", "Tensor", "List"
    std::string name;  // "new" for a constructor, "this" for an indexer
    bool isStatic = false;
    bool isCall = false; // false for a property or a constant
    std::string result;
    std::vector<std::string> typeParameters;
    std::vector<NameParameter> parameters;
    // Such as "nn.Linear({...})" or "{this}.sum({...})". `{...}` is every argument that no `{NAME}` has placed.
    std::string python;
};

struct NameOwner {
    std::vector<std::string> typeParameters;
    std::vector<std::string> bases; // as C# writes them
    bool isType = false;            // else a static class or a namespace
    bool isEnum = false;
    std::string python;                                    // its class or module, if it has one
    std::multimap<std::string, NameRow, std::less<>> rows; // overloads are in the order of the file
};

// By the owner's name. It is read at first use; throws if the files are missing.
const std::map<std::string, NameOwner, std::less<>>& nameTable();

} // namespace td::csharp
