#pragma once

#include "engine/csharp/NameTable.h"
#include "engine/csharp/translating/Code.h"

#include <set>

// What the translator knows of the names that a program declares.
namespace td::csharp {

struct ClassSymbol;
struct FunctionState;

struct Parameter {
    std::string name;
    std::string python;
    Type type;
    unsigned modifiers = 0; // Out, Ref, Params
    bool isOptional = false;
    const Node* declaration = nullptr;  // of the program's own
    const NameParameter* row = nullptr; // of the table
};

// A method, constructor, field or property, of the program or of the table.
struct Member {
    std::string name;
    std::string python;
    Type result;
    bool isStatic = false;
    bool isCall = false;
    std::vector<std::string> typeParameters;
    std::vector<Parameter> parameters;
    const Node* declaration = nullptr;
    ClassSymbol* owner = nullptr;
    const NameRow* row = nullptr;
    Bindings bindings; // the owner's type arguments, once it has been looked up on a type
    Bounds bounds;     // of a constant
    bool isConstant = false;
    bool isSet = false;                      // its first value has been written
    const FunctionState* loopHome = nullptr; // of a local function that each turn of a loop makes anew
    bool isHoisted = false;                  // a local function that is written at the top of its block
    bool isPublic = true;
};

struct ClassSymbol {
    const Node* declaration = nullptr; // a Class, an Enum or a Delegate
    std::string python;
    std::vector<Type> bases;
    std::vector<Member> members;
    bool isProgram = false; // it holds Main or handlers, and its static members are global names
    bool isForm = false;    // all its members are
    bool isEarlier = false;
    bool hasMembers = false; // they have been listed
    bool isWritten = false;
    bool isReached = false; // by the first value of some static field
};

struct Variable {
    std::string python;
    Type type;
    const Node* declaration = nullptr;
    const FunctionState* function = nullptr; // null for a global
    int loopDepth = 0;
    Bounds bounds;
    bool isLiteral = false;
    bool isBoxed = false;   // it is `[value]`, so that each turn of a loop has one of its own for its lambdas
    bool isShared = false;  // code that is not in sight may change it
    bool isCounter = false; // its bounds hold only as long as it is not counted beyond them
};

struct Scope {
    std::map<std::string, Variable, std::less<>> variables;
    std::multimap<std::string, Member, std::less<>> functions;
    bool isOutermost = false; // of its function, or of the program
};

// What `break` and `continue` lead to.
struct Jump {
    bool isLoop = false;
    std::vector<const Node*> steps; // what `continue` must do first
    const Node* test = nullptr;     // of a do-while
    std::string goesOn;             // of a switch: the flag by which `continue` passes through it
    bool isContinued = false;
    double turns = std::numeric_limits<double>::infinity(); // the most that a loop can take
};

struct FunctionState {
    FunctionState* outer = nullptr;
    bool takesAlong = false; // it is made where it stands, so it can keep that turn's variables of a loop
    bool isInferred = false; // a lambda whose returns decide its result
    Type result{"void"};     // "var" until such a lambda's first return
    int loopDepth = 0;
    std::vector<Jump> jumps;
    std::vector<std::string> handedBack; // its out and ref parameters
    std::map<std::string, bool> names;   // its variables, and whether a closure uses one of that name
    std::set<std::string> globals;       // that it assigns
    std::set<std::string> nonlocals;     //
    std::set<std::string> bound;         // that it takes along as default arguments
    bool yields = false;
};

// What only later code shows. The program is translated twice, and the second pass knows what the first has met.
struct Facts {
    struct OfVariable {
        std::vector<std::uint32_t> writes; // places, its declaration aside
        std::uint32_t lastUse = 0;
        bool isCaptured = false;
        bool isWrittenElsewhere = false; // by another function
        bool isCounter = true;           // it is only stepped by small amounts, or set to them
        bool goesDown = false;
    };

    std::map<const Node*, OfVariable> variables;
    std::vector<std::uint32_t> changes;   // the places of whatever may change a field or a collection's size, in order
    std::map<const Node*, Type> results;  // of lambdas that return numbers
    std::set<const Node*> usedEarly;      // functions that are named above their declaration
    std::set<const Node*> printsItsTypes; // generic methods and classes
    bool hasHugeNumber = false;           // so that a sum of longs may well overflow
    bool hasNullText = false;             // some string may be null
    bool tellsErrorsApart = false;        // a `catch` may see whether a list or an array refused an index
};

} // namespace td::csharp
