#pragma once

#include "widgets/controls/Page.h"

#include <QStackedWidget>

#include <map>

class QTabBar;

namespace td {

// The pages and their tabs. A page is built when it is first shown, which keeps the start quick.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    using Builder = std::function<Page*(const QString& name)>;

    // Shows nothing until `open` is called. The caller places the tabs, and then owns them.
    explicit PageStack(Builder build, QWidget* parent = nullptr);

    // As --page and lessons spell them, in the order of the tabs.
    static QStringList names();

    QTabBar* tabs() const { return tabs_; }
    QString currentName() const;
    Page* currentPage() const { return static_cast<Page*>(currentWidget()); }

    // Returns false if there is no such page.
    bool open(const QString& name);
    // Building a page and painting it are each much of a frame, so this lets events in between.
    void openSoon(const QString& name);

    // Has the page go on from where the old stack's was, if that one had been built.
    template <class Kind>
    void takeOver(const PageStack& old, const QString& name) {
        if (const auto found = old.pages_.find(name); found != old.pages_.end()) {
            static_cast<Kind*>(built(name))->takeOver(*static_cast<const Kind*>(found->second));
        }
    }

    Page* built(const QString& name);

signals:
    void opened(const QString& name);

private:
    Builder build_;
    QTabBar* tabs_;
    std::map<QString, Page*> pages_;
};

} // namespace td
