#pragma once

#include "engine/csharp/syntax/Tokens.h"

namespace td::csharp {

// Reads C# into a tree, by recursive descent. Mistakes are thrown as Errors with their place.
class Grammar {
public:
    explicit Grammar(const Source& source) : source_(source), tokens_(tokensOf(source)) {}

    // A Block of directives, types, methods and statements. Namespaces are left out.
    Node program();
    // The whole text as one type.
    Type wholeType();

    bool isUnfinished() const { return here().kind == Token::Kind::End && (!tokens_.mistake || tokens_.isUnfinished); }
    // Just after the first `;` or block that has been read, or 0.
    std::size_t firstEnd() const { return firstEnd_; }

private:
    // Counts one level of nesting, or the links of a chain, while it lives.
    class Deeper {
    public:
        explicit Deeper(Grammar& grammar, int steps = stepsOfLevel);
        ~Deeper() { grammar_.depth_ = before_; }
        void add(int steps = 1);

    private:
        static constexpr int stepsOfLevel = 3;
        Grammar& grammar_;
        int before_;
    };

    const Token& here(std::size_t ahead = 0) const;
    bool sees(std::string_view words, std::size_t ahead = 0) const;
    bool seesName(std::size_t ahead = 0) const;
    bool takes(std::string_view word);
    void expect(std::string_view word);
    std::string name();
    Node begun(Kind kind) const;
    Node ended(Node node) const;
    Node around(Kind kind, Node first) const;
    Error unexpected(std::string_view wanted = "") const;
    Error refused(const Text& what) const;

    // These two leave the position alone if they fail.
    std::optional<Type> tryType(bool mayBeNullable = true);
    std::optional<std::vector<Type>> tryTypeArguments();
    std::optional<Type> tryPlainType();
    Type type();
    Type withRanks(Type item);
    // Whether a type and a name come next, and then one of `followers`.
    bool seesDeclaration(std::string_view followers);

    Node expression();
    Node binary(int lowest);
    std::string operatorHere() const;
    Node range();
    Node unary();
    std::optional<Node> tryCast();
    Node postfixes(Node node);
    Node primary();
    Node named(Node node);
    Node interpolated();
    Node bracketed();
    Node creation();
    Node braces();
    Node argument();
    Node designation();
    void addArguments(Node& node, std::string_view closer);
    bool seesLambda() const;
    Node lambda();
    Node match(Node subject);
    Node pattern(int level = 0);
    Node simplePattern();
    Node arm();

    Node statement();
    Node plainStatement();
    Node block();
    Node condition();
    Node variables();
    Node forLoop();
    Node foreachLoop();
    Node switchStatement();
    Node tryStatement();
    Node usingStatement();

    void addTopLevel(Node& program, std::string_view closer);
    std::optional<Node> tryDirective();
    unsigned modifiers();
    std::optional<Node> tryDeclaration(const std::string& className);
    Node typeDeclaration();
    Node enumeration();
    Node method(Node node);
    Node property(Node node);
    Node parameters(std::string_view closer);
    Node body();
    void passConstraints();

    const Source& source_;
    Tokens tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::size_t firstEnd_ = 0;
};

} // namespace td::csharp
