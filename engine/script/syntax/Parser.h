#pragma once

#include "engine/script/run/Expressions.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Statements.h"
#include "engine/script/run/Variable.h"
#include "engine/script/syntax/Lexer.h"

namespace td::script {

struct CallExpression;
struct Comprehension;
struct TryStatement;
struct YieldStatement;

// Fills in a Program's Code, by recursive descent.
class Parser {
public:
    explicit Parser(const Program& program);
    void run();

private:
    // One more level of the descent, while it lives.
    class Deeper {
    public:
        explicit Deeper(Parser& parser);
        ~Deeper() { --parser_.depth_; }

    private:
        Parser& parser_;
    };
    // How much the current scope held before an expression, which may turn out to belong to a comprehension.
    struct Mark {
        std::uint32_t begin;
        std::size_t variables;
        std::size_t children;
    };

    // Parser.cpp: tokens, nodes and scopes.
    const Token& token(std::size_t ahead = 0) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }
    std::uint32_t here() const { return token().span.begin; }
    const Token& take();
    bool at(std::string_view text, std::size_t ahead = 0) const;
    bool at(Token::Kind kind) const { return token().kind == kind; }
    bool accept(std::string_view text);
    bool accept(Token::Kind kind);
    void expect(std::string_view text);
    Name expectName();
    Name mangled(Name name) const;
    [[noreturn]] void refuse(Error error, Span span) const;
    [[noreturn]] void refuseToken(Text message) const;
    Text hintForToken() const;
    // A node that spans from `begin` to the last token taken.
    template <class T>
    T* make(std::uint32_t begin) {
        return static_cast<T*>(adopt(std::make_unique<T>(), begin));
    }
    Node* adopt(std::unique_ptr<Node> node, std::uint32_t begin);
    Expression* makeConstant(std::uint32_t begin, Value value);
    Variable* makeVariable(std::uint32_t begin, Name name);
    Variable* parseBoundName();
    Expression* asTarget(Expression* expression);
    Scope& openScope(Scope::Kind kind, const std::string& name);

    // ParserOperators.cpp
    Expression* parseList(Expression* (Parser::*parseItem)());
    Expression* parseExpressions() { return parseList(&Parser::parseStarredOrExpression); }
    Expression* parseTargets() { return asTarget(parseList(&Parser::parseStarredOrOperand)); }
    Expression* makeSequence(std::uint32_t begin, SequenceDisplay::Kind kind, Expressions items);
    bool atExpression() const;
    Expression* parseStarredOrExpression();
    Expression* parseStarredOrOperand();
    Expression* parseExpression();
    Expression* parseLogical(bool isOr);
    Expression* parseNegation();
    Expression* parseComparison();
    Expression* makeBinary(std::uint32_t begin, BinaryOperator operation, Expression* left, Expression* right);
    Expression* parseBinary(int loosest = 0);
    Expression* parseUnary();
    std::optional<BinaryOperator> operatorAt(std::string_view suffix) const;

    // ParserAtoms.cpp
    Expression* parsePostfix();
    Expression* parseAtom();
    Expression* parseNumber();
    Expression* parseStrings();
    void parseFormatPieces(std::vector<FormattedText::Piece>& pieces);
    void parseFormatField(FormattedText::Piece& piece);
    Expression* parseSliceOrExpression();

    // ParserBrackets.cpp
    Mark mark() const { return {here(), scope_->variables.size(), scope_->children.size()}; }
    Expression* parseBracketed(std::string_view closing, SequenceDisplay::Kind kind);
    Expression* parseDict(std::uint32_t begin, const Mark& start, Expression* firstKey);
    Comprehension* parseComprehension(const Mark& start, Expression* key, Expression* element);
    Expression* parseCall(std::uint32_t begin, Expression* function);
    void parseArgument(Expressions& positional, Expressions& keywordValues, std::vector<Name>& keywords);
    Expressions implicitSuperArguments(std::uint32_t begin);

    // ParserStatements.cpp
    void parseLine(Block& block);
    Statement* parseSimpleStatement();
    Statement* parseAssignmentOrExpression();
    Statement* parseJump();
    bool atYield() const;
    YieldStatement* parseYield(std::uint32_t begin);
    // A block of `try` or `with`.
    Block parseGuardedBlock();
    Statement* parseDeclaration();
    Statement* parseRaise();
    Statement* parseAssert();
    Statement* parseImport();
    Statement* parseFromImport();
    std::string parseModuleName();
    Expression* parseImportTarget(const Token& imported);

    // ParserBlocks.cpp
    Statement* parseCompoundStatement();
    Block parseBlock();
    Block parseLoopBody();
    Block parseOptionalBlock(std::string_view keyword);
    Statement* parseIf();
    Statement* parseWhile();
    Statement* parseFor();
    Statement* parseTry();
    Statement* parseWith();
    Statement* parseWithItems(std::uint32_t begin, bool parenthesized);
    // Marks the imports from `first` to `last` as probes, if `classes` names one that catches an ImportError or is
    // null.
    void markProbes(std::size_t first, std::size_t last, const Expression* classes);

    // ParserDefinitions.cpp
    Statement* parseDefinition();
    Expression* parseFunction(std::uint32_t begin, const std::string& name, bool isLambda);
    std::vector<Name> parseParameters(FunctionDefinition& function, std::string_view closing);
    Expression* parseClass(std::uint32_t begin, const std::string& name);

    const Program& program_;
    Code& code_;
    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    std::uint32_t lastEnd_ = 0; // of the last token taken, layout aside
    Scope* scope_;
    std::string className_;
    int depth_ = 0;
    bool inLoop_ = false;
    bool inGuardedBlock_ = false;
    std::vector<std::pair<ImportStatement*, const Scope*>> imports_;
    std::vector<std::pair<std::uint32_t, int>> heights_; // where each finished subtree starts, and how tall it is
};

} // namespace td::script
