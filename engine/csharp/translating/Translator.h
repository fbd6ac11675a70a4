#pragma once

#include "engine/csharp/Translation.h"
#include "engine/csharp/translating/Symbols.h"

#include <deque>
#include <span>
#include <utility>

namespace td::csharp {

// The declarations of earlier code, parsed once for both passes. Their spans are empty.
struct EarlierTrees {
    const Earlier& earlier;
    std::map<std::string, std::optional<Declaration>, std::less<>> found;
    std::map<std::string, Node, std::less<>> trees;
    std::map<const Node*, Node> made; // the lambdas that stand for named methods

    const std::optional<Declaration>& declaration(const std::string& pythonName);
    const Node& tree(const std::string& text); // a Block, which is empty if the text cannot be read
};

// One pass over a program: it finds each expression's type, and writes the Python for it.
// What Python can only do in a statement, such as `i++`, is written above the statement that needs its value.
class Translator {
public:
    Translator(const Source& source, EarlierTrees& earlier, const Facts& known)
        : source_(source), earlier_(earlier), known_(known) {}

    Translation translate(const Node& program);
    Facts learned;

private:
    struct Line {
        int depth = 0;
        std::string text;
        Span span;
    };
    using Lines = std::vector<Line>;
    using Action = std::function<void()>;
    using Producer = std::function<Code()>;

    // Output.cpp
    void emit(std::string text);
    void emitComments(const Node& node);
    void emitBlank();
    void emitUnder(const std::string& header, const Action& body);
    void append(Lines lines);
    Lines captured(const Action& action);
    std::string temporary();
    Code stored(Code code);
    Code simple(Code code);
    Code storedIf(Code code, Effect least);
    // Works out `next` after `earlier`, which are stored first if it needs statements.
    Code after(std::span<Code> earlier, const Producer& next);
    void note(Effect effect) { effect_ = std::max(effect_, effect); }
    void noteChange();
    Translation finished();
    Error mistake(const char* className, Text message) const;
    Error refusal(const Text& what) const;

    // Program.cpp
    void addDirective(const Node& directive);
    void writeStaticValues(ClassSymbol& symbol);
    void runEntry(const Node& entry, bool isMethod);
    void runEntries(const Node& program);
    bool hasTextBox(const Node& member);
    void showInTextBox(const Node& value);

    // Scopes.cpp
    void inScope(const Action& action, bool isOutermost = false);
    bool isGlobalLevel() const { return function_ == &top_; }
    std::string freshName(const std::string& name, bool isCaptured);
    Variable& declare(const Node& declaration, Type type, const Code* first = nullptr);
    void define(const Node& declaration, Type type, const Code& value);
    std::string declareOut(const Node& declaration, const Type& type);
    Variable* findVariable(const std::string& name);
    Variable* findEarlierVariable(const std::string& name);
    std::vector<Member> findFunctions(const std::string& name);
    Code use(const Variable& variable);
    void noteWrite(const Node& target, const Node* assignment);
    bool mayCountTooFar(const Node& target, const Node& step);
    const Facts::OfVariable& factsOf(const Node* declaration) const;
    void leaveDeclaration(const std::string& python, std::string text, bool isLocal = false);

    // Lookup.cpp
    ClassSymbol* findClass(const std::string& name);
    const NameOwner* findOwner(const std::string& name) const;
    std::optional<std::string> findPlace(const std::string& within, const std::string& name);
    void requireShallow() const;
    Type resolved(const Type& type);
    Type rowType(const std::string& text);
    std::vector<Type> ancestry(const Type& type);
    std::optional<Type> asAncestor(const Type& type, std::string_view name);
    bool isEnum(const Type& type);
    bool isValueType(const Type& type);
    std::vector<Member> membersOf(const Type& type, const std::string& name, bool isStatic);
    std::vector<Member> importedMembers(const std::string& name, bool isCall);
    std::vector<Member> extensionsCalled(const std::string& name);
    Member memberOf(const NameRow& row);

    // Members.cpp, Classes.cpp and Constructors.cpp
    void declareType(const Node& declaration, bool isEarlier = false);
    void listMembers(ClassSymbol& symbol);
    Member memberOf(const Node& declaration);
    void addMember(ClassSymbol& symbol, Member member);
    void inClass(ClassSymbol* symbol, const Action& action);
    Bounds writeStaticValue(ClassSymbol& symbol, const Node* declaration);
    void writeType(ClassSymbol& symbol);
    void writeEnum(const ClassSymbol& symbol);
    void writeProperty(const Member& property);
    void writeRecordMethods(const ClassSymbol& symbol);
    void writeConstructor(ClassSymbol& symbol, const Member& constructor);
    void writeFieldValues(const ClassSymbol& symbol, const Node* body);
    void chainConstructor(ClassSymbol& symbol, const Node* call);
    void registerComponents();
    void requireRegistration(const ClassSymbol& symbol);

    // Functions.cpp
    void writeFunction(const Member& function, const Node& body, const Action& prologue = {});
    Lines functionBody(FunctionState& state, const Action& action);
    void writeBody(const Node& body);
    Code lambda(const Node& node, const Type& wanted, const std::string& extraParameter = "");
    Code methodGroup(const Node& node, const Type& wanted);
    void returnStatement(const Node& value);

    // Statements.cpp
    void statement(const Node& node);
    void statements(std::span<const Node> nodes);
    void scoped(const Node& node);
    void variables(const Node& node);
    void evaluate(const Node& node);
    void show(const Node& node);
    void ifStatement(const Node& node);
    void tryStatement(const Node& node);
    void usingStatement(std::span<const Node> resources, const Action& body);

    // Loops.cpp
    void loopBody(const Node& body, Jump jump, const Action& prologue = {});
    void whileLoop(const Node& test, const Node& body, std::vector<const Node*> steps);
    void forLoop(const Node& node);
    bool tryRangeLoop(const Node& node);
    void foreachLoop(const Node& node);
    void leaveUnless(const Node& test);
    void continueStatement();

    // Patterns.cpp
    Code matches(const Code& subject, const Node& pattern);
    Code isInstance(const Code& subject, const Type& type);
    Code armTest(const Code& subject, const Node& arm);
    void writeBranches(std::size_t count, const std::function<std::optional<Code>(std::size_t)>& test,
                       const std::function<void(std::size_t)>& body);
    void switchStatement(const Node& node);
    Code match(const Node& node, const Type* wanted);

    // Expressions.cpp and Access.cpp
    // `wanted` only guides what has no type of its own, such as a lambda or `new()`.
    Code expression(const Node& node, const Type* wanted = nullptr);
    Code pathOrValue(const Node& node, const Type* wanted = nullptr);
    Code dispatch(const Node& node, const Type* wanted);
    Code valueAs(const Node& node, const Type& type);
    Code condition(const Node& node) { return valueAs(node, {"bool"}); }
    Code number(const Node& node);
    Code tuple(const Node& node, const Type* wanted);
    Code choice(const Node& node, const Type* wanted);
    Code chosen(const Code& test, const Producer& first, const Producer& second, const Type* wanted);
    Code nullGuard(const Node& node);
    Code name(const Node& node, bool wantsMethod = false);
    Code member(const Node& node, Effect pinned = Effect::Constant);
    Code read(const Member& member, const Code* receiver);
    Code index(const Node& node, Effect pinned = Effect::Constant);
    Code position(const Node& node, bool isEnd);
    Code tensorIndex(const Node& node);
    Code arrayIndex(Code& owner, const Node& node);
    const Node& withoutThis(const Node& node);
    Code nonNegative(const Code& position);
    Error missingMember(const Type& type, const std::string& name);

    // Operators.cpp and Arithmetic.cpp
    Code unary(const Node& node);
    Code prefixed(const std::string& symbol, Code operand);
    Code binary(const Node& node, const Type* wanted);
    Code logical(const Code& left, const Producer& right, bool isAnd);
    Code negated(const Code& test);
    Code operate(const std::string& symbol, Code left, Code right);
    Code compare(const std::string& symbol, Code left, Code right);
    Code arithmetic(const std::string& symbol, const Code& left, const Code& right, const Type& type);
    Code integerArithmetic(const std::string& symbol, const Code& left, const Code& right, const Type& type);
    Code operandAs(const Code& value, const Type& type);
    Code wrapped(Code exact, const Type& type);

    // Assignments.cpp
    Code target(const Node& written, Effect pinned);
    Effect pinningFor(const Node& assignment) const;
    void store(const Code& target, const Code& value);
    Code assignment(const Node& node, bool isUsed);
    Code update(const Node& node, const std::string& symbol, const Producer& operand, bool isUsed);
    void deconstruct(const Node& pattern, const Code& value);
    std::optional<std::string> plainPattern(const Node& pattern, const Type& type);

    // Conversions.cpp
    // Lower is better, and -1 is none.
    int cost(const Code& value, const Type& to, bool mayCall = true);
    bool staysAsItIs(const Type& from, const Type& to);
    Code converted(Code value, const Type& to);
    Code cast(Code value, const Type& to);
    Code numberAs(Code value, const Type& to);
    Code sequence(Code value);
    Type common(std::span<const Code> values);
    Code defaultOf(const Type& type);
    std::optional<Member> conversionOf(const Code& value, const Type& to, const char* name);

    // Calls.cpp, Overloads.cpp and Rows.cpp
    struct Argument {
        const Node* node = nullptr; // null for one that the translator supplies
        Code code;
        bool waits = false; // for its parameter's type
    };
    struct Choice {
        Member member;
        std::vector<std::vector<std::size_t>> given; // for each parameter, its arguments
        bool isExpanded = false;                     // `params` takes single values
        int cost = 0;
        bool isExplicit = false; // its type arguments were written
        std::vector<Type> types; // for each argument, its parameter's
    };
    Code call(const Node& node);
    std::optional<Code> specialCall(const Node& node);
    std::vector<Argument> argumentsOf(std::span<const Node> nodes, Code* receiver);
    std::optional<Choice> fit(const Member& member, std::span<const Argument> arguments,
                              const std::vector<Type>& typeArguments);
    int costOf(const Argument& argument, const Type& type);
    void infer(const Type& parameter, const Type& argument, Choice& choice);
    Choice choose(const std::vector<Member>& overloads, std::vector<Argument>& arguments,
                  const std::vector<Type>& typeArguments = {});
    Code invoke(const std::vector<Member>& overloads, const Code* receiver, std::vector<Argument> arguments,
                const std::vector<Type>& typeArguments = {});
    Error noOverload(const std::vector<Member>& overloads, std::span<const Argument> arguments);
    Code invokeValue(Code function, std::span<const Node> nodes);
    std::string ownArguments(const Choice& choice, std::vector<Argument>& arguments);
    Code handBack(Code result, const Choice& choice, std::span<const Argument> arguments);
    Code expand(const Choice& choice, const Code* receiver, std::vector<Argument>& arguments);
    void keepOrder(const Choice& choice, Code& receiver, std::vector<Argument>& arguments);
    void describe(Code& code, const Choice& choice, const Code& receiver, std::span<const Argument> arguments);
    Code argumentOf(const Choice& choice, std::size_t index, std::span<const Argument> arguments, bool isSpread);
    std::string otherArguments(const Choice& choice, std::span<const Argument> arguments);
    Code filtered(const Code& value, std::string_view filter, const Code* receiver);

    // Creation.cpp
    Code creation(const Node& node, const Type* wanted);
    void initialise(const Code& object, const Node& braces);
    Code array(const Node& node);
    Code items(const Node& node, const Type* item, int rank);
    Code collection(const Node& node, const Type& type);

    // SharedArrays.cpp
    std::optional<Code> sharedArray(const Node& call);

    // Strings.cpp
    struct Piece {
        std::string words; // or, if there is a value, its format
        std::optional<Code> value;
        int width = 0;
    };
    // With `isPrinted`, what Python itself prints as C# does is left as it is.
    Code textOf(const Code& value, const std::string& format = "", bool isPrinted = false);
    Code textsOf(const Code& sequence);
    Code joinedPieces(const std::vector<Piece>& pieces);
    Code interpolated(const Node& node);
    Code composite(std::span<const Node> arguments);
    std::string runtimeName(const Type& type);
    std::string formOf(const Type& type);

    const Source& source_;
    EarlierTrees& earlier_;
    const Facts& known_;
    Translation result_;

    Lines lines_;
    Lines staticValues_;
    int depth_ = 0;
    Span statement_;
    Span place_; // of what is being translated
    std::size_t bytes_ = 0;
    int actions_ = 0; // counts the statements written
    int temporaries_ = 0;
    Effect effect_ = Effect::Constant;
    std::vector<const Node*> reads_; // the declarations of the variables read so far

    std::deque<Scope> scopes_;
    FunctionState top_;
    FunctionState* function_ = &top_;
    std::map<std::string, ClassSymbol, std::less<>> classes_;
    std::vector<ClassSymbol*> classOrder_;
    std::map<std::string, Variable, std::less<>> earlierVariables_;
    std::set<std::string> globalNames_; // of types and of the program's static members
    ClassSymbol* class_ = nullptr;
    const Member* method_ = nullptr;
    std::vector<std::string> typeParameters_;
    std::map<std::string, std::string, std::less<>> defaults_; // the Python for each one's default, where it is known
    std::vector<std::string> staticUsings_;
    std::map<std::string, const Node*, std::less<>> aliases_;
    std::map<std::string, Type, std::less<>> rowTypes_;
    std::vector<Code> receivers_;    // of the a?.b in progress
    const Node* resource_ = nullptr; // the expression of the `using` in progress
    const Node* unused_ = nullptr;   // the expression that is a whole statement
    const Node* current_ = nullptr;  // the expression that is being translated
    const Node* generic_ = nullptr;  // the innermost generic method
    const Node* loopTest_ = nullptr; // of the innermost while loop
    int loopTestDepth_ = 0;          // the loops round that one
    const Node* program_ = nullptr;
    int lookupDepth_ = 0;
};

// Sets a variable while it lives.
template <class T>
class Meanwhile {
public:
    Meanwhile(T& variable, std::type_identity_t<T> value)
        : variable_(variable), before_(std::exchange(variable, std::move(value))) {}
    ~Meanwhile() { variable_ = std::move(before_); }
    Meanwhile(const Meanwhile&) = delete;
    Meanwhile& operator=(const Meanwhile&) = delete;

private:
    T& variable_;
    T before_;
};

// Whether a node of that kind lies in the tree, outside its lambdas and methods.
bool holds(const Node& tree, const std::function<bool(const Node&)>& isWanted);
// The type parameters whose defaults the method or constructor is given, as `_default_T`.
std::vector<std::string> defaultsTakenBy(const Member& function);
// Whether it is Main or a button's handler.
bool startsProgram(const Node& node);
// Of a field or a property; null if it has none.
const Node* firstValueOf(const Node& declaration);
// Whether it is a field or an automatic property of the program.
bool isStored(const Member& member);
// Whether it takes its type from where it is put.
bool needsType(const Node& node);
// A default value that can stand in a Python signature.
bool isPlainDefault(const Node& node);
Code realLiteral(double value, const Type& type);
Code called(const std::string& function, std::initializer_list<Code> arguments, Type type);
Code infix(const Code& left, const std::string& symbol, const Code& right, Precedence precedence, Type type);

} // namespace td::csharp
