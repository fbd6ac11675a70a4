#include "plots/Rendering.h"
#include "plots/tex/Formula.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"
#include "widgets/files/SvgPictures.h"
#include "widgets/markdown/MarkdownView.h"

#include <QApplication>
#include <QDir>

using namespace td;
using plots::tex::typeset;

[[maybe_unused]] static const bool markdownNeedsWidgets =
    test::useApplication([](int& argc, char** argv) -> std::unique_ptr<QCoreApplication> {
        return std::make_unique<QApplication>(argc, argv);
    });

class MarkdownTest : public QObject {
    Q_OBJECT

    static QString shown(const QString& text, const markdown::Sources& sources = {}) {
        QTextDocument document;
        markdown::fill(document, text, sources);
        return document.toPlainText().replace(QChar::ObjectReplacementCharacter, '@').trimmed();
    }

private slots:
    void aPriceInATableOpensNoFormula() {
        QCOMPARE(shown("| a | b |\n|---|---|\n| $x$ | $5 |\n| $y$ | $10 |").simplified(), "a b @ $5 @ $10");
    }

    void setsATutorialsFormulas() {
        const QString text = R"(# 线性回归 $\hat{y}$
**暂退法（Dropout）**是 *one* `a$b`, with $\mathbf{X} \in \mathbb{R}^{n \times d}$, $f'(x_i^2) = \frac{1}{2}$, $\sum_{i=1}^n \alpha_i$ and $\sqrt{x}$.

$$L(\mathbf{w}, b) = \frac{1}{n}\sum_{i=1}^n \left(\mathbf{w}^\top \mathbf{x}^{(i)} - \frac{b}{2}\right)^2
+ \int_0^\infty e^{-t}\,dt \tag{1}$$
$$h' = \begin{cases} 0 & \text{概率为 } p \\ \frac{h}{1-p} & \text{otherwise} \end{cases} \quad \begin{bmatrix} a_{11} & \cdots \\ \vdots & \ddots \end{bmatrix} \sqrt[3]{\frac{\partial \mathcal{L}}{\partial \boldsymbol{\theta}}}$$

$$\begin{aligned} \bar x &= \operatorname*{argmin}_{\mathbf{w}} \|\vec v\|_2 \\ &\stackrel{\text{def}}{=} \lim_{h \to 0} \underbrace{\log \tilde{p}(y \mid x)}_{\ell} \big| \binom{n}{k} \end{aligned}$$

| name | value |
|---|--:|
| $|x|$ | [link](https://example.org) |

1. first
   * inner

> quoted

```python
x = "$a$"
y = 2
```
)";
        QCOMPARE(shown(text).count('@'), 9);
        MarkdownView view;
        view.resize(760, 100);
        view.show();
        view.showMarkdown(text);
        QVERIFY(view.sizeHint().height() > 400);
        if (const QString folder = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !folder.isEmpty()) {
            view.resize(760, view.sizeHint().height());
            view.grab().save(QDir(folder).filePath("markdown.png"));
        }
    }

    void limitsGoAboveAndBelowOnlyInADisplay() {
        const auto displayed = typeset(R"(\sum_{i=1}^n)", true).value();
        const auto inText = typeset(R"(\sum_{i=1}^n)", false).value();
        QVERIFY(displayed.width < inText.width && displayed.ascent > inText.ascent);
    }

    void bracketsStretch() {
        QVERIFY(typeset(R"(\left[\phantom{\frac{a}{b}}\right])", true).value().outline.boundingRect().height() > 1.7);
    }

    void whatCannotBeSetShowsItsSource() {
        for (const QString& source : QStringList{R"(\unknown x)", R"(\frac{1})", "{a", R"(\left( a)", "a^",
                                                 R"(\begin{cases} a)", QString(2000, '{') + QString(2000, '}'),
                                                 QString(R"(\hat)").repeated(1000) + " x", QString(5001, 'x')}) {
            QCOMPARE(shown('$' + source + '$'), '$' + source + '$');
        }
    }

    void formulasPastTheLimitShowTheirSource() {
        const QString text = shown(QString("$x$ ").repeated(markdown::mostInsets + 2));
        QCOMPARE(text.count('@'), markdown::mostInsets);
        QVERIFY(text.endsWith("@ $x$ $x$"));
    }

    void dollarsInCodeAndPricesStay() {
        QCOMPARE(shown("`$a$` costs $5 or $6, \\$x\\$"), "$a$ costs $5 or $6, $x$");
        QCOMPARE(shown("    $a<b$"), "$a<b$");
    }

    void starsBesideChinesePunctuationAreBold() {
        QVERIFY(markdown::toHtml("**暂退法（Dropout）**是").contains("<strong>暂退法（Dropout）</strong>是"));
        QVERIFY(markdown::toHtml("叫**“张量”**的").contains("叫<strong>“张量”</strong>的"));
    }

    void aLineEndInChineseProseIsNoSpace() { QCOMPARE(shown("张\n量\n\n```\n张\n量\n```"), "张量\n张\n量"); }

    void picturesComeOnlyFromTheFolderAndAttachments() {
        const test::ScratchFolder folder;
        QImage picture(3, 2, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const QString path = QString::fromStdString((folder / "图 1.png").string());
        QVERIFY(picture.save(path));
        const markdown::Sources sources{folder.path(), [&](const QString& name) {
                                            return name == "a.png" ? plots::encodedAsPng(picture) : QByteArray("no");
                                        }};
        QCOMPARE(shown("![](图%201.png) ![](attachment:a.png) <img src='图 1.png' width=9>", sources), "@ @ @");
        for (const QString& address :
             QStringList{"attachment:b.png", "http://127.0.0.1/a.png", path, "file://" + path}) {
            QCOMPARE(shown("![cat](<" + address + ">)", sources), "[Picture not shown: cat]");
        }
        QVERIFY(markdown::toHtml("![](attachment:a.png)", sources).contains("src=\"data:image/png;base64,"));
    }

    void anSvgDrawingShowsUnlessItNamesAFile() {
        const auto drawing = [](const QByteArray& content) {
            return R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="30pt" height="15pt" )"
                   R"(xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 2 1">)" +
                   content + "</svg>";
        };
        const QByteArray halfRed = drawing(R"(<rect width="1" height="1" fill="red"/>)");
        const QImage image = decodeSvg(halfRed);
        QCOMPARE(image.deviceIndependentSize(), QSizeF(40, 20));
        QCOMPARE(image.pixelColor(image.width() / 4, 5), QColor(Qt::red));
        QCOMPARE(image.pixelColor(image.width() * 3 / 4, 5).alpha(), 0);
        QCOMPARE(shown("![](attachment:a.svg)", {{}, [&](const QString&) { return halfRed; }}), "@");
        QVERIFY(decodeSvg(drawing(R"(<image width="1" height="1" xlink:href="a.png"/>)")).isNull());
        QVERIFY(decodeSvg(halfRed.chopped(5)).isNull());
    }

    void exportedHtmlHasNoScript() {
        QCOMPARE(markdown::toHtml("<div onclick='x()' align=center><script>x()</script><a href='javascript:x()'>a"),
                 "<div align=\"center\">&lt;script&gt;x()&lt;/script&gt;<a>a\n</a></div>");
    }
};

TENSORDESK_TEST(MarkdownTest)
#include "MarkdownTest.moc"
