#pragma once

#include <QWidget>

#include <vector>

class QGridLayout;

namespace td {

// Lays out an experiment's views. With room each has a card; with less, all but the first fold into tabs beside it;
// with least, all are tabs.
class ViewDeck : public QWidget {
    Q_OBJECT

public:
    ViewDeck();

    QSize minimumSizeHint() const override { return {300, 190}; }

protected:
    // `tools` go beside the view's title.
    void addView(const QString& title, QWidget* view, QWidget* tools = nullptr);

    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Arrangement { None, Stacked, SideBySide, Tabs };
    struct View {
        QString title;
        QWidget* content;
        QWidget* tools;
    };

    void arrange(Arrangement arrangement);
    QWidget* cardOf(std::size_t first, std::size_t end);

    std::vector<View> views_;
    std::vector<QWidget*> cards_;
    QGridLayout* grid_;
    Arrangement arrangement_ = Arrangement::None;
};

} // namespace td
