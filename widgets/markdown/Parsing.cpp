#include "widgets/markdown/Parsing.h"

#include "widgets/markdown/Markdown.h"

#include <QHash>
#include <QRegularExpression>
#include <QTextDocumentFragment>

#include <md4c-html.h>

#include <algorithm>
#include <vector>

namespace td::markdown {
namespace {

// Unicode keeps these for a program's own use. Markdown takes them for letters.
constexpr QChar formulaMark(0xFDE0);
constexpr QChar letterMark(0xFDE1);

QString replacedEach(const QString& text, const QRegularExpression& pattern,
                     const std::function<QString(const QRegularExpressionMatch&)>& replacement) {
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replacement(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

// As in Jupyter, formulas are taken out first, since their *, _, | and line starts are not Markdown's.
QString withoutFormulas(const QString& text, std::vector<Inset>& formulas) {
    static const QRegularExpression pattern(
        R"(^[ \t>]*+(?<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)[\s\S]*?(?:^[ \t>]*+\k<fence>|\z))"
        R"(|(?<ticks>`++)(?:[^\n]|\n(?!\n))*?(?<!`)\k<ticks>(?!`)|`++|\\[\\$`])"
        R"(|\$\$(?<displayed>(?:[^$\\`]++|\\[\s\S]|\$(?!\$))++)\$\$)"
        R"(|(?<bare>\\begin\{(?<name>[a-zA-Z]+\*?)\}(?:[^\n]|\n(?!\n)){0,2000}?\\end\{\k<name>\}))"
        R"(|\$(?<inline>(?:[^$\\\n`]++|\\.|\n(?![\n|]))++)\$(?!\d))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression quoting(R"(\n *>)");
    return replacedEach(text, pattern, [&](const QRegularExpressionMatch& match) {
        QString source = match.captured("displayed") + match.captured("bare") + match.captured("inline");
        if (source.isEmpty() || formulas.size() == mostInsets) {
            return match.captured();
        }
        if (source.count(quoting) == source.count('\n')) {
            source.replace(quoting, "\n");
        }
        formulas.push_back({match.capturedLength("inline") > 0 ? Inset::Kind::Formula : Inset::Kind::DisplayedFormula,
                            source, match.captured()});
        return QString(formulaMark + QString::number(formulas.size() - 1) + formulaMark);
    });
}

// Markdown wants a space outside stars that have punctuation inside them, and Chinese is written without spaces.
QString withStarsForChinese(QString text) {
    static const QRegularExpression closing(R"((?<=[^\P{P}*]|`)(\*++)(?=\p{Han}))");
    static const QRegularExpression opening(R"((?<=\p{Han})(\*++)(?=[\p{P}`]))");
    return text.replace(closing, letterMark + QString("\\1")).replace(opening, QString("\\1") + letterMark);
}

QString htmlFromMd4c(const QString& text, bool isLesson) {
    const QByteArray source = text.toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* part, MD_SIZE size, void* whole) {
        static_cast<QByteArray*>(whole)->append(part, size);
    };
    md_html(source.data(), static_cast<MD_SIZE>(source.size()), append, &html,
            MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | (isLesson ? MD_FLAG_NOHTML : MD_FLAG_PERMISSIVEURLAUTOLINKS), 0);
    static const QRegularExpression link("</?a\\b[^<>]*+>");
    QString written = QString::fromUtf8(html).remove(letterMark);
    return isLesson ? written.remove(link) : written;
}

// Writes each tag anew from what is allowed, so nothing that the text says reaches the result unexamined.
class TagFilter {
public:
    TagFilter(std::vector<Inset> formulas, std::function<QString(const Inset&)> htmlOf)
        : formulas_(std::move(formulas)), htmlOf_(std::move(htmlOf)) {}

    QString operator()(const QRegularExpressionMatch& match) {
        static const QStringList allowed =
            QStringLiteral("a b blockquote br center code dd del div dl dt em font h1 h2 h3 h4 h5 h6 hr i kbd li ol p "
                           "pre s small span strong sub sup table tbody td th thead tr u ul")
                .split(' ');
        if (match.capturedLength("formula") > 0) {
            const Inset formula = formulaNumbered(match.captured("formula"));
            return open_.contains("code") ? formula.description.toHtmlEscaped() : htmlOf_(formula);
        }
        const QString name = match.captured("name").toLower();
        if (match.captured().startsWith("<!--") ||
            QStringList{"details", "summary", "figure", "figcaption"}.contains(name)) {
            return {};
        }
        const QHash<QString, QString> attributes = attributesIn(match.captured("attributes"));
        if (name == "img") {
            return htmlOf_({Inset::Kind::Picture, attributes["src"], attributes["alt"],
                            std::clamp(QString(attributes["width"]).remove("px").toInt(), 0, 4000)});
        }
        if (!allowed.contains(name)) {
            return withSources(match.captured()).toHtmlEscaped();
        }
        return match.captured().startsWith("</") ? closing(name) : opening(name, attributes);
    }

    QString closingAll() { return open_.isEmpty() ? QString() : closedDownTo(0); }

private:
    Inset formulaNumbered(const QString& number) const {
        return number.toULongLong() < formulas_.size() ? formulas_[number.toULongLong()] : Inset();
    }

    QString withSources(const QString& text) const {
        static const QRegularExpression mark(R"(\x{FDE0}(\d+)\x{FDE0})");
        return replacedEach(text, mark, [&](const QRegularExpressionMatch& match) {
            return formulaNumbered(match.captured(1)).description;
        });
    }

    QHash<QString, QString> attributesIn(const QString& text) const {
        static const QRegularExpression pair(R"re(([\w-]++)(?:\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))?)re");
        QHash<QString, QString> attributes;
        for (const QRegularExpressionMatch& match : pair.globalMatch(text)) {
            const QString value = withSources(match.captured(2));
            attributes[match.captured(1).toLower()] =
                value.contains('&') ? QTextDocumentFragment::fromHtml(QString(value).replace('<', "&lt;")).toPlainText()
                                    : value;
        }
        return attributes;
    }

    QString opening(const QString& name, const QHash<QString, QString>& attributes) {
        static const QRegularExpression harmless(R"(^(?:href=(?:https?://|#).*|align=[a-z]+|color=#?\w+|)"
                                                 R"((?:start|colspan|rowspan)=\d{1,2})$)");
        constexpr int deepest = 24; // Qt lays nested tables out by recursion
        if (open_.size() >= deepest || (name == "table" && open_.count(name) >= 2)) {
            return {};
        }
        QString tag = '<' + name;
        for (const char* key : {"href", "align", "color", "start", "colspan", "rowspan"}) {
            if (harmless.match(key + ('=' + attributes[key])).hasMatch()) {
                tag += QString(" %1=\"%2\"").arg(key, attributes[key].toHtmlEscaped());
            }
        }
        if (name != "br" && name != "hr") {
            open_.append(name);
        }
        return tag + '>';
    }

    QString closing(const QString& name) {
        return open_.contains(name) ? closedDownTo(open_.lastIndexOf(name)) : QString();
    }

    QString closedDownTo(qsizetype depth) {
        QString tags;
        while (open_.size() > depth) {
            tags += "</" + open_.takeLast() + '>';
        }
        return tags;
    }

    std::vector<Inset> formulas_;
    std::function<QString(const Inset&)> htmlOf_;
    QStringList open_;
};

} // namespace

QString safeHtml(const QString& text, const std::function<QString(const Inset&)>& htmlOf, bool isLesson) {
    static const QRegularExpression ownMarks(R"([\x{FDD0}-\x{FDEF}\r]|&#(?:[xX]0*[fF][dD][dDeE].|0*6(?:49|50)\d\d);)");
    static const QRegularExpression embedded(R"(data:image/[\w+]+;base64,[\w+/=]++)");
    static const QRegularExpression wrapInChinese(
        R"(<code[^<]*+(*SKIP)(*FAIL)|(?<=[\p{Han}，。；：、）])\n(?=[\p{Han}（]))");
    static const QRegularExpression tag(R"(\x{FDE0}(?<formula>\d+)\x{FDE0}|<!--(?:[^<]*?)-->)"
                                        R"(|</?(?<name>[a-zA-Z]\w*+)(?<attributes>[^<>]*+)>|<)");
    if (QString(text).remove(embedded).size() > longestText) {
        return "<pre>" + text.toHtmlEscaped() + "</pre>";
    }
    std::vector<Inset> formulas;
    const QString prepared = withStarsForChinese(withoutFormulas(QString(text).remove(ownMarks), formulas));
    TagFilter filter(std::move(formulas), htmlOf);
    const QString html =
        replacedEach(htmlFromMd4c(prepared, isLesson).remove(wrapInChinese).replace("\n</code></pre>", "</code></pre>"),
                     tag, std::ref(filter));
    return html + filter.closingAll();
}

} // namespace td::markdown
