#pragma once

#include <QWidget>

namespace td {

// The arithmetic of the pointed cell and a note, under the grids. Its height does not depend on the arithmetic, so the
// grids stay still under the mouse.
class WorkingStrip : public QWidget {
    Q_OBJECT

public:
    explicit WorkingStrip(QWidget* parent = nullptr);

    // `forms` are ever shorter, and the first that fits is shown. Without any, `invitation` is.
    void setWords(const QStringList& forms, const QString& invitation, const QString& note);
    // How many lines each may take.
    void setLines(int ofWorking, int ofNote);

    QString working() const;
    const QString& note() const { return note_; }
    void paintWords(QPainter& painter, int width) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString workingWithin(int width) const;
    int workingHeight() const;

    QStringList forms_;
    QString invitation_;
    QString note_;
    int workingLines_ = 1;
    int noteLines_ = 1;
};

} // namespace td
