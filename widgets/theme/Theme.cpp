#include "widgets/theme/Theme.h"

#include "engine/base/Platform.h"
#include "plots/Fonts.h"
#include "widgets/controls/Wording.h"
#include "widgets/theme/Paper.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace td::theme {
namespace {

constexpr const char* darkThemeProperty = "darkTheme";

const Colours lightColours = {
    .window = 0xf3f4f7,
    .card = 0xffffff,
    .code = 0xf5f6fa,
    .border = 0xe0e3e9,
    .control = 0xcfd4dc,
    .text = 0x1f2430,
    .muted = 0x667085,
    .faint = 0xa3aab8,
    .accent = 0x2563eb,
    .accentStrong = 0x1d4ed8,
    .onAccent = 0xffffff,
    .tint = 0xe3ebfe,
    .tintBorder = 0x9db8f6,
    .second = 0xe8710a,
    .warning = 0xb45309,
    .error = 0xc0262d,
    .keyword = 0x1d4ed8,
    .call = 0x7c3aed,
    .number = 0x0e7490,
    .string = 0x15803d,
};

const Colours darkColours = {
    .window = 0x14171d,
    .card = 0x1e222b,
    .code = 0x272c37,
    .border = 0x303642,
    .control = 0x444c5c,
    .text = 0xe6e9ef,
    .muted = 0x9aa3b5,
    .faint = 0x677083,
    .accent = 0x6294f8,
    .accentStrong = 0x7ba4f9,
    .onAccent = 0x0d1220,
    .tint = 0x263553,
    .tintBorder = 0x3f5c99,
    .second = 0xf59a42,
    .warning = 0xf2b25c,
    .error = 0xf58585,
    .keyword = 0x82aaff,
    .call = 0xc4a2fb,
    .number = 0x5fcde0,
    .string = 0x86d99a,
};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.card, colours.card);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.code);
    palette.setColor(QPalette::Highlight, blend(colours.tint, colours.tintBorder, 0.4));
    palette.setColor(QPalette::PlaceholderText, colours.faint);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Colours& colours) {
    QFile file(toQString(platform::resourceFolder() / "styles/window.qss"));
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("Cannot read %s, so the window keeps Qt's own look.", qUtf8Printable(file.fileName()));
        return {};
    }
    const std::pair<const char*, QColor> words[] = {
        {"@window@", colours.window},
        {"@card@", colours.card},
        {"@code@", colours.code},
        {"@border@", colours.border},
        {"@control@", colours.control},
        {"@text@", colours.text},
        {"@muted@", colours.muted},
        {"@faint@", colours.faint},
        {"@accent@", colours.accent},
        {"@accentStrong@", colours.accentStrong},
        {"@onAccent@", colours.onAccent},
        {"@tint@", colours.tint},
        {"@tintBorder@", colours.tintBorder},
        {"@warning@", colours.warning},
        {"@error@", colours.error},
    };
    QString sheet = QString::fromUtf8(file.readAll());
    for (const auto& [word, colour] : words) {
        sheet.replace(word, colour.name());
    }
    return sheet.replace("@icons@", toQString(platform::resourceFolder() / "icons"));
}

} // namespace

void apply(Mode mode) {
    const QVariant before = qApp->property(darkThemeProperty);
    if (before == QVariant(mode == Mode::Dark)) {
        return;
    }
    qApp->setProperty(darkThemeProperty, mode == Mode::Dark);
    if (!before.isValid()) {
        QApplication::setStyle("Fusion");
    }
    QApplication::setPalette(paletteOf(colours()));
    qApp->setStyleSheet(styleSheetOf(colours()));
    if (!before.isValid()) {
        plots::useOwnFonts(); // only now, since a new style brings back the system's fonts for menus
    }
}

const Colours& colours() {
    return qApp->property(darkThemeProperty).toBool() ? darkColours : lightColours;
}

OnPaper::OnPaper() : wasDark_(qApp->property(darkThemeProperty).toBool()) {
    qApp->setProperty(darkThemeProperty, false);
}

OnPaper::~OnPaper() {
    qApp->setProperty(darkThemeProperty, wasDark_);
}

QFont codeFont() {
    QFont font;
    font.setFamilies({"DejaVu Sans Mono", "Noto Sans Mono CJK SC", "monospace"});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(12);
    return font;
}

QIcon applicationIcon() {
    return QIcon(toQString(platform::resourceFolder() / "icons/tensordesk.svg"));
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto channel = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

} // namespace td::theme
