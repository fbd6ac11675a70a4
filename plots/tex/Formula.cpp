#include "plots/tex/Formula.h"

#include "plots/tex/Symbols.h"

#include <QFont>
#include <QRegularExpression>

namespace td::plots::tex {
namespace {

struct CannotSet {};

struct Setting {
    bool isDisplayed = false;
    bool isScript = false;
    Alphabet alphabet = Alphabet::Usual;
    int depth = 0;

    Setting inText() const { return {false, isScript, alphabet, depth}; }
    Setting inScript() const { return {false, true, alphabet, depth}; }
};

Box wordsAndFormulas(const QString& text, const QFont& font, Setting setting);

// Makes boxes as it reads. A token is a command with its backslash, or one character.
class FormulaReader {
public:
    explicit FormulaReader(QString source) : source_(std::move(source)) {}

    Box whole(Setting setting) {
        const Rows rows = grid(setting, false);
        require(next().isEmpty());
        return rows.size() == 1 && rows[0].size() == 1 ? rows[0][0] : inGrid(rows, "c", false);
    }

private:
    static void require(bool holds) {
        if (!holds) {
            throw CannotSet();
        }
    }

    QString next() {
        static const QRegularExpression token(R"((?:\s|%.*)*+(\\[a-zA-Z]+|\\[\s\S]|[\s\S]|))");
        const QRegularExpressionMatch match = token.match(source_, position_);
        position_ = match.hasMatch() ? match.capturedEnd() : source_.size();
        return match.captured(1);
    }

    QString peek() {
        const qsizetype start = position_;
        QString token = next();
        position_ = start;
        return token;
    }

    bool take(const char* token) { return peek() == token && !next().isEmpty(); }

    // The source of the next argument.
    QString verbatim() {
        if (!take("{")) {
            return next();
        }
        const qsizetype start = position_;
        for (int open = 1; open > 0; ++position_) {
            require(position_ < source_.size());
            const QChar letter = source_[position_];
            open += letter == '{' ? 1 : letter == '}' ? -1 : 0;
            position_ += letter == '\\' ? 1 : 0;
        }
        return source_.mid(start, position_ - start - 1);
    }

    QString fence() {
        const QString token = next();
        const auto sign = token.startsWith('\\') ? signNamed(token.mid(1)) : lookUp(u"< ⟨ > ⟩", token).value_or(token);
        require(sign && !token.isEmpty());
        return token == "." ? QString() : sign.value_or(QString());
    }

    Rows grid(Setting setting, bool pairs) {
        Rows rows(1);
        while (true) {
            rows.back().push_back(row(setting, pairs && rows.back().size() % 2 == 1));
            if (take("\\\\") || take("\\cr")) {
                static const QRegularExpression extraSpace(R"(\G\[[-\d. ]+[a-z]{2}\])");
                position_ += extraSpace.match(source_, position_).capturedLength();
                rows.emplace_back();
            } else if (!take("&")) {
                break;
            }
        }
        if (rows.size() > 1 && rows.back().size() == 1 && rows.back()[0].outline.isEmpty()) {
            rows.pop_back();
        }
        return rows;
    }

    Box row(Setting setting, bool followsValue = false, const QString& closer = "}") {
        static const QStringList ends{"", "}", "&", "\\\\", "\\cr", "\\end", "\\right"};
        require(++setting.depth <= deepestNesting);
        std::vector<Box> boxes(followsValue ? 1 : 0);
        for (QString token = peek(); !ends.contains(token) && token != closer; token = peek()) {
            if (take("\\over") || take("\\choose")) {
                const Box box = fraction(inRow(boxes, setting.isScript), row(setting.inText()), setting.isDisplayed,
                                         token == "\\over");
                return token == "\\over" ? box : fenced("(", box, ")");
            }
            if (take("\\displaystyle") || take("\\textstyle") || take("\\scriptstyle")) {
                setting.isDisplayed = token == "\\displaystyle";
            } else if (token.size() <= 4 && token != "\\bm" && token != "\\pmb" && token != "\\Bbb" &&
                       alphabetNamed(token.mid(1))) {
                setting.alphabet = alphabetNamed(next().mid(1)).value_or(setting.alphabet); // a switch such as \bf
            } else {
                boxes.push_back(scripted(setting));
            }
        }
        return inRow(std::move(boxes), setting.isScript);
    }

    Box scripted(Setting setting) {
        Box base = peek() == "^" || peek() == "_" ? Box() : atom(setting);
        std::optional<Box> below;
        std::optional<Box> above;
        while (true) {
            if (take("\\limits")) {
                base.hasLimits = true;
            } else if (take("\\nolimits")) {
                base.hasLimits = false;
            } else if (const bool isBelow = take("_"); isBelow || take("^") || peek() == "'") {
                std::optional<Box>& script = isBelow ? below : above;
                script = script.value_or(Box());
                script->append(atom(setting.inScript()));
            } else {
                return below || above ? withScripts(base, below, above) : base;
            }
        }
    }

    Box atom(Setting setting) {
        require(++setting.depth <= deepestNesting);
        const QString token = next();
        require(!token.isEmpty() && !QStringView(u"}&^_").contains(token));
        if (token == "{") {
            Box group = row(setting);
            require(take("}"));
            return group;
        }
        const QString name = token.mid(1);
        const std::optional<QString> sign = token.startsWith('\\') ? signNamed(name) : token;
        if (sign == "'" || sign == "′") {
            Box prime; // the font's is already raised, and a script would raise it again
            prime.add(scaled(lettering("′"), 1.3), 0, 0.5);
            prime.descent = 0;
            return prime;
        }
        if (sign) {
            return sign == "~" ? blank(0.3) : symbol(*sign, setting.alphabet);
        }
        const std::optional<Box> word = wordNamed(name, setting.isDisplayed);
        return word ? *word : command(name, setting);
    }

    Box command(const QString& name, Setting setting) {
        static const QRegularExpression big("^([bB])ig(g?)([lrm]?)$");
        if (const std::optional<Alphabet> alphabet = alphabetNamed(name)) {
            setting.alphabet = *alphabet;
            return atom(setting);
        }
        if (QStringList{"frac", "dfrac", "cfrac", "tfrac", "binom", "dbinom", "tbinom"}.contains(name)) {
            const bool isLarge = name[0] == 'd' || name[0] == 'c' || (setting.isDisplayed && name[0] != 't');
            const Setting part = isLarge ? setting.inText() : setting.inScript();
            const Box top = atom(part);
            const Box box = fraction(top, atom(part), isLarge, name.endsWith("frac"));
            return name.endsWith("frac") ? box : fenced("(", box, ")");
        }
        if (name == "sqrt") {
            const bool hasDegree = take("[");
            const Box degree = hasDegree ? row(setting.inScript(), false, "]") : Box();
            require(!hasDegree || take("]"));
            return root(atom(setting), degree);
        }
        if (name == "left") {
            const QString left = fence();
            const Box inside = row(setting);
            require(take("\\right"));
            return fenced(left, inside, fence());
        }
        if (const auto size = big.match(name); size.hasMatch() || name == "middle") {
            const double height = (size.captured(1) == "B" ? 1.7 : 1.2) + (size.capturedLength(2) > 0 ? 1.1 : 0);
            return as(name.contains('m') ? Role::Relation : Role::Ordinary, delimiter(fence(), height));
        }
        if (const auto sign =
                lookUp(u"hat ˆ widehat ˆ tilde ˜ widetilde ˜ bar  overline  underline  vec → dot ˙ ddot ¨ "
                       u"check ˇ breve ˘ acute ´ grave ` overrightarrow → overleftarrow ← overbrace ⏞ "
                       u"underbrace ⏟",
                       name)) {
            Box box = accented(atom(setting), *sign, name.size() > 5, name.startsWith("under"));
            box.hasLimits = name.endsWith("brace");
            return box;
        }
        if (name == "overset" || name == "stackrel" || name == "underset" || name == "xrightarrow") {
            const Box script = atom(setting.inScript());
            Box base = name == "xrightarrow" ? symbol("⟶", Alphabet::Usual) : atom(setting);
            base.hasLimits = true;
            base.role = name == "stackrel" ? Role::Relation : base.role;
            return name == "underset" ? withScripts(base, script, {}) : withScripts(base, {}, script);
        }
        if (name == "operatorname" || name == "mathop") {
            const bool hasLimits = take("*") || name == "mathop";
            setting.alphabet = name == "mathop" ? setting.alphabet : Alphabet::Upright;
            Box box = as(Role::Operator, atom(setting));
            box.hasLimits = hasLimits && setting.isDisplayed;
            return box;
        }
        return name == "begin" ? environment(verbatim().remove('*'), setting) : rareCommand(name, setting);
    }

    Box rareCommand(const QString& name, Setting setting) {
        if (QStringList{"text", "textrm", "textnormal", "textsf", "texttt", "textit", "textbf", "mbox"}.contains(
                name)) {
            QFont font(QStringList{name == "texttt" ? "DejaVu Sans Mono" : "DejaVu Serif", "Noto Sans CJK SC"});
            font.setBold(name == "textbf");
            font.setItalic(name == "textit");
            return wordsAndFormulas(verbatim(), font, setting.inText());
        }
        if (name == "tag" || name == "pmod") {
            Box box = blank(name == "tag" ? 2 : 0.6);
            box.append(lettering((name == "tag" ? "(" : "(mod ") + verbatim() + ")"));
            return box;
        }
        if (name == "label" || name == "hspace" || name == "color" || name == "textcolor") {
            verbatim();
            return blank(name == "hspace" ? 1 : 0);
        }
        if (name == "substack") {
            require(take("{"));
            const Rows rows = grid(setting, false);
            require(take("}"));
            return inGrid(rows, "c", false);
        }
        require(QStringList{"not", "boxed", "phantom", "mathbin", "mathrel"}.contains(name));
        Box box = atom(setting);
        if (name == "not") {
            const Box slash = lettering("/");
            box.add(slash, (box.width - slash.width) / 2);
        } else if (name == "phantom") {
            box.outline.clear();
        }
        return name == "boxed" ? framed(box) : name.startsWith("math") ? as(Role::Relation, box) : box;
    }

    Box environment(const QString& name, Setting setting) {
        const auto fences =
            lookUp(u"matrix  smallmatrix  array  pmatrix () bmatrix [] Bmatrix {} vmatrix || Vmatrix ‖‖ "
                   u"cases { dcases {",
                   name);
        const auto lines = lookUp(u"aligned rl align rl split rl eqnarray rcl equation c gather c gathered c", name);
        require(fences || lines);
        static const QRegularExpression notAlignment("[^lcr]");
        const QString alignments =
            name == "array" ? verbatim().remove(notAlignment) : lines.value_or(name.endsWith("cases") ? "l" : "c");
        setting.isDisplayed = lines || name == "dcases";
        const Rows rows = grid(setting, lines == "rl");
        require(!alignments.isEmpty() && take("\\end") && verbatim().remove('*') == name);
        const Box box = scaled(inGrid(rows, alignments, lines == "rl"), name == "smallmatrix" ? 0.7 : 1);
        const QString signs = fences.value_or(QString());
        return fenced(signs.left(1), box, signs.mid(1));
    }

    QString source_;
    qsizetype position_ = 0;
};

const QRegularExpression& unescapedDollar() {
    static const QRegularExpression dollar(R"((?<!\\)\$)");
    return dollar;
}

Box wordsAndFormulas(const QString& text, const QFont& font, Setting setting) {
    static const QRegularExpression escape(R"(\\([$%&#_{} ]))");
    Box line;
    bool isFormula = false;
    for (QString part : text.split(unescapedDollar())) {
        line.append(isFormula ? FormulaReader(part).whole(setting)
                              : lettering(part.replace(escape, "\\1").replace('\n', ' '), font));
        isFormula = !isFormula;
    }
    return line;
}

} // namespace

std::optional<Formula> typeset(const QString& source, bool isDisplayed) try {
    if (source.size() > longestSource) {
        return std::nullopt;
    }
    return FormulaReader(source).whole({.isDisplayed = isDisplayed});
} catch (const CannotSet&) {
    return std::nullopt;
}

std::optional<Formula> typesetLabel(const QString& text, const QFont& font) try {
    const qsizetype dollars = text.contains('$') ? text.count(unescapedDollar()) : 0;
    if (dollars == 0 || dollars % 2 == 1 || text.size() > longestSource) {
        return std::nullopt;
    }
    return wordsAndFormulas(text, font, {});
} catch (const CannotSet&) {
    return std::nullopt;
}

} // namespace td::plots::tex
