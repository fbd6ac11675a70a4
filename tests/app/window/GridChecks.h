#pragma once

#include "tests/app/window/WindowFixture.h"
#include "widgets/tensors/ValuesGrid.h"

// The Values grid, as a user sees and handles it.
namespace td::test {

inline ValuesGrid* valuesGridOf(WindowFixture& user) {
    user.waitUntilIdle();
    if (user.isShown("madeCanvas")) {
        user.click("valuesView");
        user.settle();
    }
    return user.find<ValuesGrid>("valuesGrid");
}

// "1 2|3 4"
inline QString shownCells(WindowFixture& user) {
    const ValuesGrid* grid = valuesGridOf(user);
    QStringList rows;
    for (std::int64_t row = 0; row < grid->wholePlane().rows.count; ++row) {
        QStringList cells;
        for (std::int64_t column = 0; column < grid->wholePlane().columns.count; ++column) {
            cells << grid->textAt({row, column});
        }
        rows << cells.join(' ').trimmed();
    }
    return rows.join('|');
}

inline void dragOverCells(WindowFixture& user, ValuesGrid::Cell from, ValuesGrid::Cell to) {
    ValuesGrid* grid = valuesGridOf(user);
    const auto placeOf = [&](ValuesGrid::Cell cell) {
        return grid->viewport()->mapTo(&user.window, grid->rectOf(cell).center());
    };
    QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, placeOf(from));
    QTest::mouseMove(user.window.windowHandle(), placeOf(to));
    QTest::mouseRelease(user.window.windowHandle(), Qt::LeftButton, {}, placeOf(to));
    user.settle();
}

inline void editCell(WindowFixture& user, ValuesGrid::Cell cell, const QString& text) {
    ValuesGrid* grid = valuesGridOf(user);
    QTest::mouseDClick(grid->viewport(), Qt::LeftButton, {}, grid->rectOf(cell).center());
    user.type("cellEditor", text + '\n');
    user.waitUntilIdle();
}

} // namespace td::test
