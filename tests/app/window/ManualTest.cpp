#include "app/window/help/Manual.h"
#include "app/window/help/ManualPages.h"
#include "tests/app/window/WindowFixture.h"

#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

using namespace td;

class ManualTest : public QObject {
    Q_OBJECT

    static QString headingAtTop(test::WindowFixture& user) {
        return user.find<QTextBrowser>("manualText")->textCursor().block().text();
    }

    static void pressF1(test::WindowFixture& user) {
        user.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&user.window));
        user.press(Qt::Key_F1);
    }

private slots:
    void opensAtThePageForWhereTheLearnerIs() {
        test::WindowFixture user;
        user.run("a = torch.ones(2)");
        const QStringList places[] = {{"lessons", "", "The window"},         {"distributions", "", "Distributions"},
                                      {"tensors", "gradients", "Gradients"}, {"tensors", "made", "How it was made"},
                                      {"train", "regression", "Training"},   {"train", "digits-network", "Digits"}};
        for (const QStringList& place : places) {
            user.window.openPage(place[0], place[1]);
            pressF1(user);
            QTRY_COMPARE(headingAtTop(user), place[2]);
        }
        user.type("consoleInput", "torch.");
        pressF1(user);
        QTRY_COMPARE(headingAtTop(user), "The console");
        auto* text = user.find<QTextBrowser>("manualText");
        QTRY_VERIFY(text->cursorRect().top() >= 0 && text->cursorRect().top() < 40);
    }

    void followsLinksGoesBackAndFinds() {
        test::WindowFixture user;
        pressF1(user);
        QTRY_COMPARE(headingAtTop(user), "The window");
        emit user.find<QTextBrowser>("manualText")->anchorClicked(QUrl("training.md#linear-regression"));
        QTRY_COMPARE(headingAtTop(user), "Linear regression");
        QCOMPARE(user.find<QListWidget>("manualPages")->currentItem()->text(), "Training");
        user.click("manualBack");
        QTRY_COMPARE(headingAtTop(user), "The window");
        user.type("manualSearch", "undo\n");
        QCOMPARE(user.find<QTextBrowser>("manualText")->textCursor().selectedText().toLower(), "undo");
        QVERIFY(user.isShown("manualText"));
    }

    void searchesTheOtherPagesToo() {
        test::WindowFixture user;
        pressF1(user);
        QTRY_COMPARE(headingAtTop(user), "The window");
        user.type("manualSearch", "get_concrete_function");
        QTRY_COMPARE(user.find<QTextBrowser>("manualText")->textCursor().selectedText(), "get_concrete_function");
        QVERIFY(user.find<QListWidget>("manualPages")->currentItem()->text() != "The window");
    }

    void canBeSearchedBeforeItsFirstPageIsRead() {
        Manual manual("en", nullptr);
        auto* sought = manual.findChild<QLineEdit*>("manualSearch");
        sought->setText("no page has these words");
        emit sought->returnPressed();
        manual.presentFor("");
        QTRY_COMPARE(manual.findChild<QTextBrowser*>("manualText")->textCursor().block().text(), "The window");
    }

    void showsItsPictures() {
        const auto document = readManualPage("training.md", currentManualLook());
        const auto picture =
            document->resource(QTextDocument::ImageResource, QUrl("pictures/regression.png")).value<QImage>();
        QCOMPARE(picture.width(), 640);
    }

    void everyLinkMeetsAHeading_data() {
        QTest::addColumn<bool>("isInChinese");
        QTest::newRow("English") << false;
        QTest::newRow("Chinese") << true;
    }

    void everyLinkMeetsAHeading() {
        QFETCH(bool, isInChinese);
        QVERIFY(manualPages(isInChinese).size() > 15);
        for (const ManualPage& page : manualPages(isInChinese)) {
            const auto document = readManualPage(page.file, currentManualLook());
            for (const QTextFormat& format : document->allFormats()) {
                const QUrl link(format.toCharFormat().anchorHref());
                if (link.isRelative() && link.hasFragment() && QFile::exists(manualFolder() + '/' + link.path())) {
                    const auto target =
                        link.path().isEmpty() ? document : readManualPage(link.path(), currentManualLook());
                    QVERIFY2(headingOf(*target, link.fragment(QUrl::FullyDecoded)).position() > 0,
                             qPrintable(page.file + " to " + link.toString()));
                }
            }
        }
    }

    void opensTheQuickStartInChinese() {
        test::WindowFixture user;
        user.useMenu("language.zh_CN");
        pressF1(user);
        QCOMPARE(user.find<QListWidget>("manualPages")->currentItem()->data(Qt::UserRole), "quick-start.zh_CN.md");
    }

    void staysInChineseWhereAPageIsTranslated() {
        test::WindowFixture user;
        user.useMenu("language.zh_CN");
        user.settle();
        user.window.openPage("distributions");
        pressF1(user);
        QTRY_COMPARE(headingAtTop(user), "分布");
        auto* text = user.find<QTextBrowser>("manualText");
        emit text->anchorClicked(QUrl("keras.md"));
        QTRY_COMPARE(headingAtTop(user), "Keras");
        emit text->anchorClicked(QUrl("training.md#linear-regression"));
        QTRY_COMPARE(headingAtTop(user), "线性回归");
        QCOMPARE(user.find<QListWidget>("manualPages")->currentItem()->data(Qt::UserRole), "training.zh_CN.md");
    }
};

TENSORDESK_TEST(ManualTest)
#include "ManualTest.moc"
