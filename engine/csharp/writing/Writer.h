#pragma once

#include "engine/csharp/writing/TableCalls.h"
#include "engine/csharp/writing/Writing.h"
#include "engine/script/run/CallExpression.h"
#include "engine/script/run/Comprehension.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Operations.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Unwinding.h"

#include <set>

namespace td::csharp::writing {

// A declaration must suit all that is later done with its variable. So the code is written over again until a pass
// learns nothing new about any. Each is known by the node that first assigns it.
struct Foresight {
    std::optional<ValueType> type; // wider than its first value's
    bool isHoisted = false;        // it is used outside the block that first assigns it
    bool beginsAtZero = false;
    bool varies = false;
    bool isUnused = false;
    std::string suffix; // for its name, which a later variable takes
};

using Foresights = std::map<const script::Node*, Foresight>;

// One pass over a program.
class Writer {
public:
    Writer(const script::Program& program, const WritingOptions& options, Foresights& foresights);

    WrittenCode write();
    std::string writeAsPhrase();
    bool hasLearnt() const { return hasLearnt_; }

private:
    using Expression = script::Expression;
    using Variable = script::Variable;

    struct Binding {
        Phrase value;
        const script::Node* site = nullptr; // null for a name from earlier code
        int block = 0;
        bool isCounter = false; // a loop's variable, which C# neither keeps nor lets be assigned
        bool isStale = false;   // Python would have a later value here than C# has
        bool wasRead = false;
    };
    struct Frame {
        const script::Scope* scope = nullptr; // null at the top level
        std::map<std::string, Binding, std::less<>> names = {};
        std::multimap<std::string, const script::Node*, std::less<>> counters = {};
        std::vector<int> blocks = {0};
        std::string preceding = {}; // goes before the outermost statement under way
        std::string code = {};
        std::optional<ValueType> result = {};
        int returnedFrom = -1; // the block, whose other statements cannot be reached
    };
    struct Definition {
        const Expression* node = nullptr;
        std::string comments;
        bool isUnderWay = false; // or written
    };

    // WrittenStatements.cpp
    [[noreturn]] void refuse(const Text& what) const;
    [[noreturn]] void refuseCode(const script::Node& node) const;
    void writeStatements(const script::Block& block);
    void writeOutermost(const script::Statement& statement);
    void writeStatement(const script::Statement& statement);
    void writeExpressionStatement(const Expression& expression);
    void writeImport(const script::ImportStatement& statement);
    void writeJump(const script::Jump& jump);
    void line(const std::string& code);
    std::string commentsBefore(std::size_t place);
    std::string commentAfter(std::size_t place);
    std::string commentOfHeading(const script::Block& body);
    bool spansLines(const script::Node& node) const;

    // WrittenBlocks.cpp
    void writeBlock(const std::string& heading, const script::Block& body);
    void writeIf(const script::IfStatement& statement);
    void writeFor(const script::ForLoop& loop);
    void writeCountingLoop(const script::ForLoop& loop, const Arguments& range);
    bool staysDuring(const Expression& bound, const script::ForLoop& loop);
    void writeWith(const script::WithStatement& statement);
    Phrase sequenceOf(const Expression& iterable);
    Phrase comprehension(const script::Comprehension& node);

    // WrittenNames.cpp
    Frame& frame() { return frames_.back(); }
    Frame& frameOf(const std::string& name);
    Binding* find(const std::string& name);
    template <class Fact>
    void learn(Fact& fact, const Fact& value) {
        hasLearnt_ = hasLearnt_ || fact != value;
        fact = value;
    }
    Phrase read(const Variable& variable);
    void writeAssignment(const script::Assignment& statement);
    void writeUpdate(const script::AugmentedAssignment& statement);
    void assign(const Expression& target, const Phrase& value);
    void unpack(const script::SequenceDisplay& targets, const Phrase& value);
    // The left side of an assignment, with `var` or a type if it declares; `type` becomes the variable's.
    std::string target(const Variable& variable, ValueType& type, bool isZero = false);
    std::string declare(const Variable& variable, ValueType& type);
    std::string bindCounter(const Expression& target, const ValueType& type);
    void widen(Binding& binding, const ValueType& type);
    void expectItems(const Phrase& list, const ValueType& item);
    std::string unusedName(const std::string& stem);

    // WrittenExpressions.cpp
    Phrase phrase(const Expression& node);
    Phrase value(const Expression& node); // which must have code
    Phrase condition(const Expression& node);
    Phrase constant(const script::Constant& node) const;
    Phrase display(const script::SequenceDisplay& node);
    Phrase dictionary(const script::DictDisplay& node);
    Phrase attribute(const script::AttributeAccess& node);
    Phrase choice(const script::Conditional& node);
    Phrase logical(const script::Logical& node, bool isCondition);
    Phrase comparison(const script::ComparisonChain& node);
    std::string as(const Phrase& value, const ValueType& type) const;

    // WrittenOperators.cpp
    Phrase unary(const script::UnaryOperation& node);
    Phrase binary(script::BinaryOperator operation, const Phrase& left, const Phrase& right);
    Phrase ofTensors(script::BinaryOperator operation, const Phrase& left, const Phrase& right);
    Phrase ofNumbers(script::BinaryOperator operation, const Phrase& left, const Phrase& right);
    Phrase wholePower(const Phrase& base, const Phrase& exponent);
    Phrase ofLists(script::BinaryOperator operation, const Phrase& left, const Phrase& right);

    // WrittenIndices.cpp
    Phrase subscript(const script::Subscript& node);
    Phrase cellsOf(const Phrase& tensor, const Expression& key);
    std::string sliceOf(const script::SliceDisplay& slice, bool isOfTensor);

    // WrittenCalls.cpp
    Phrase call(const script::CallExpression& node);
    Arguments argumentsOf(const script::CallExpression& node, CallLayout* layout = nullptr);
    Phrase callFunction(const std::string& dotted, Arguments arguments, const CallLayout& layout);
    Phrase callMethod(const script::CallExpression& node, const Phrase& receiver);
    std::optional<Phrase> callTensorMethod(const Phrase& tensor, const std::string& name, const Arguments& arguments);
    Phrase append(const Expression& list, const Phrase& item);

    // WrittenBuiltins.cpp
    Phrase callBuiltin(const std::string& name, const script::CallExpression& node);
    std::optional<Phrase> convert(const std::string& name, const Phrase& given);
    Phrase commonest(const script::CallExpression& node);
    std::optional<Phrase> callNumPy(const std::string& name, const Arguments& arguments) const;
    std::optional<Phrase> drawAsNumPy(const std::string& name, const Arguments& arguments,
                                      const Phrase* generator = nullptr) const;
    std::optional<Phrase> callPyplot(const std::string& name, const Arguments& arguments);

    // WrittenTensors.cpp
    Phrase tensorOf(const Arguments& arguments);
    static std::string arrayOf(const Phrase& data, const std::string& cell); // rectangular
    Phrase numberIn(const Phrase& tensor) const;
    Phrase listOf(const Phrase& tensor) const;

    // WrittenText.cpp
    Phrase print(const script::CallExpression& node);
    Phrase formatted(const script::FormattedText& node);
    Phrase asJson(const script::DictDisplay& node);
    std::string hole(const Phrase& value, std::string_view spec = {}) const;

    // WrittenDefinitions.cpp
    Phrase callDefined(const std::string& name, const Arguments& arguments);
    ValueType writeFunction(const std::string& name, const script::FunctionDefinition& function,
                            const Arguments& first);
    ValueType writeClass(const std::string& name, const script::ClassDefinition& definition, const Arguments& first);
    // Its parameters in parentheses, and then its body. `type` gets its result and its parameters.
    std::pair<std::string, std::string> writeBody(const script::FunctionDefinition& function, const Arguments& first,
                                                  bool isMethod, ValueType& type);
    void assignField(const std::string& name, const Phrase& value);
    void writeUncalled();

    // WrittenGraphs.cpp
    Phrase callTensorFlow(const std::string& dotted, const Arguments& arguments);
    Phrase runSession(const Phrase& session, const script::CallExpression& node);

    const script::Program& program_;
    const WritingOptions& options_;
    Foresights& foresights_;
    bool hasLearnt_ = false;

    std::deque<Frame> frames_;
    int blockCount_ = 0;
    int depth_ = 0;
    const script::Node* statement_ = nullptr;
    std::vector<const script::Node*> reads_;           // the sites of the variables that the C# uses
    std::vector<const script::Node*> settings_;        // those that start as a plain value
    int effects_ = 0;                                  // calls that must not be repeated
    std::map<std::size_t, std::string_view> comments_; // those not yet written, by their place
    std::map<std::string, Definition, std::less<>> definitions_;
    std::optional<std::vector<std::pair<std::string, ValueType>>> fields_; // of the class under way
    std::string classes_;
    std::set<std::string> madeUpNames_;
    std::string graph_; // inside `with graph.as_default()`
    std::string plot_;
    int refusedCount_ = 0;
};

template <class Kind>
const Kind* nodeAs(const script::Node* node) {
    return dynamic_cast<const Kind*>(node);
}

} // namespace td::csharp::writing
