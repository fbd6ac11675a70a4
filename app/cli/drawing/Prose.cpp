#include "app/cli/drawing/Prose.h"

#include "plots/tex/Formula.h"
#include "widgets/files/SvgPictures.h"
#include "widgets/markdown/Markdown.h"
#include "widgets/markdown/Parsing.h"

#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <QUrl>

namespace td::cli {
namespace {

bool canBeDrawn(const QByteArray& bytes) {
    if (bytes.size() > markdown::largestPictureFile) {
        return false;
    }
    return looksLikeSvg(bytes) ? !decodeSvg(bytes).isNull()
                               : !QImage::fromData(bytes, "PNG").isNull() || !QImage::fromData(bytes, "JPEG").isNull();
}

std::optional<Unshown> faultOf(const markdown::Inset& inset, const PictureReader& read) {
    using Kind = markdown::Inset::Kind;
    if (inset.kind != Kind::Picture) {
        return plots::tex::typeset(inset.source, inset.kind == Kind::DisplayedFormula)
                   ? std::nullopt
                   : std::optional<Unshown>({Unshown::Kind::Formula, inset.description.toStdString()});
    }
    const std::string address = QUrl::fromPercentEncoding(inset.source.toUtf8()).replace('\\', '/').toStdString();
    const std::optional<std::string> bytes =
        address.starts_with("data:")
            ? QByteArray::fromBase64(address.substr(address.find(',') + 1).c_str()).toStdString()
            : read(address);
    if (bytes && canBeDrawn(QByteArray::fromStdString(*bytes))) {
        return std::nullopt;
    }
    return Unshown{bytes ? Unshown::Kind::BadPicture : Unshown::Kind::AbsentPicture, address};
}

} // namespace

std::vector<Unshown> unshownIn(const std::string& markdown, const PictureReader& read) {
    static const QRegularExpression code(R"(<code\b.*?</code>)", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression marks(
        R"(.{0,12}(?:(?<=[^\s\d)])\*\*|\*\*(?=[^\s\d(])|!\[|\$\$|\$\\|\\[a-z]{2,}[{_^]|\|\s*:?---).{0,20})");
    static const QRegularExpression tag(
        R"(<!--|</?(?:a|b|br|center|details|div|em|font|i|img|p|span|strong|sub|sup|table|u|video)(?:\s[^<>]*)?/?>)");
    std::vector<Unshown> found;
    QString html = markdown::safeHtml(
        QString::fromStdString(markdown),
        [&](const markdown::Inset& inset) {
            if (std::optional<Unshown> fault = faultOf(inset, read)) {
                found.push_back(std::move(*fault));
            }
            return QString("…");
        },
        true);
    const QString words = QTextDocumentFragment::fromHtml(html.replace(code, "…")).toPlainText();
    for (const auto& [kind, pattern] : {std::pair(Unshown::Kind::Marks, &marks), std::pair(Unshown::Kind::Tag, &tag)}) {
        if (const QRegularExpressionMatch match = pattern->match(words); match.hasMatch()) {
            found.push_back({kind, match.captured().toStdString()});
        }
    }
    return found;
}

} // namespace td::cli
