#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace td {

class Preferences;
class Translation;

// What the command line sets for one run. What is empty or 0 is as remembered.
struct Look {
    QString language;
    QString theme;
    int zoom = 0;
};

// The application's language, theme and zoom. It applies them, and remembers each choice.
class Appearance : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void()>;

    // Make it before the widgets.
    Appearance(Preferences& preferences, const Look& forThisRun);
    ~Appearance() override;

    // "en", "zh_CN", or empty while it follows the system.
    const QString& chosenLanguage() const { return look_.language; }
    QString language() const;
    // "light" or "dark".
    const QString& theme() const { return look_.theme; }
    // In percent.
    int zoom() const { return look_.zoom; }
    static int usableZoom(int stored);

    // Each takes effect once the event that is being handled is over.
    void chooseLanguage(const QString& language);
    void chooseTheme(const QString& theme);
    // One step in (1) or out (-1), or back to 100% (0).
    void stepZoom(int direction);

signals:
    // Widgets keep the words and colours that they were made with. So the receiver calls `change` and makes them anew,
    // or declines by doing neither.
    void rebuildWanted(const td::Appearance::Change& change);
    void zoomed(int percent);

private:
    void applyLanguage();
    void applyTheme();
    void later(const Change& action);

    Preferences& preferences_;
    Look look_;
    std::unique_ptr<Translation> translation_;
};

} // namespace td
