#include "app/window/appearance/Appearance.h"

#include "app/window/Preferences.h"
#include "app/window/appearance/Translation.h"
#include "app/window/appearance/Zoom.h"
#include "widgets/theme/Theme.h"

#include <algorithm>
#include <array>

namespace td {
namespace {

constexpr int usualZoom = 100;
constexpr std::array zoomSteps{75, 90, usualZoom, 110, 125, 150, 175, 200, 250, 300};

int zoomAfterStep(int zoom, int direction) {
    if (direction > 0) {
        return *std::upper_bound(zoomSteps.begin(), zoomSteps.end() - 1, zoom);
    }
    return direction < 0 ? *(std::lower_bound(zoomSteps.begin() + 1, zoomSteps.end(), zoom) - 1) : usualZoom;
}

} // namespace

int Appearance::usableZoom(int stored) {
    return stored > 0 ? std::clamp(stored, zoomSteps.front(), zoomSteps.back()) : usualZoom;
}

Appearance::Appearance(Preferences& preferences, const Look& forThisRun) : preferences_(preferences) {
    const QString language = forThisRun.language.isEmpty() ? preferences.language() : forThisRun.language;
    const QString theme = forThisRun.theme.isEmpty() ? preferences.theme() : forThisRun.theme;
    const int zoom = forThisRun.zoom == 0 ? preferences.zoom() : forThisRun.zoom;
    look_ = {.language = language == "en" || language == "zh_CN" ? language : QString(),
             .theme = theme == "dark" ? "dark" : "light",
             .zoom = usableZoom(zoom)};
    applyLanguage();
    applyTheme();
    zoomEverything(look_.zoom);
}

Appearance::~Appearance() = default;

QString Appearance::language() const {
    return look_.language.isEmpty() ? Translation::systemLanguage() : look_.language;
}

void Appearance::chooseLanguage(const QString& language) {
    later([this, language] {
        const Change change = [this, language] {
            preferences_.setLanguage(look_.language = language);
            applyLanguage();
        };
        const QString shown = language.isEmpty() ? Translation::systemLanguage() : language;
        shown == this->language() ? change() : emit rebuildWanted(change);
    });
}

void Appearance::chooseTheme(const QString& theme) {
    later([this, theme] {
        const Change change = [this, theme] {
            preferences_.setTheme(look_.theme = theme);
            applyTheme();
        };
        theme == look_.theme ? change() : emit rebuildWanted(change);
    });
}

void Appearance::stepZoom(int direction) {
    later([this, direction] {
        look_.zoom = zoomAfterStep(look_.zoom, direction);
        preferences_.setZoom(look_.zoom);
        zoomEverything(look_.zoom);
        emit zoomed(look_.zoom);
    });
}

void Appearance::applyLanguage() {
    translation_ = std::make_unique<Translation>(language());
}

void Appearance::applyTheme() {
    theme::apply(look_.theme == "dark" ? theme::Mode::Dark : theme::Mode::Light);
}

// The menu that asked may not outlive the change.
void Appearance::later(const Change& action) {
    QMetaObject::invokeMethod(this, action, Qt::QueuedConnection);
}

} // namespace td
