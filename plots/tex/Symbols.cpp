#include "plots/tex/Symbols.h"

#include <QHash>

#include <array>

namespace td::plots::tex {
namespace {

constexpr QStringView namedSigns =
    u"alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ lambda λ "
    u"mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ phi ϕ varphi φ chi χ "
    u"psi ψ omega ω Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω "
    u"partial ∂ nabla ∇ infty ∞ ell ℓ hbar ℏ Re ℜ Im ℑ aleph ℵ forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ emptyset ∅ "
    u"varnothing ∅ top ⊤ intercal ⊺ bot ⊥ angle ∠ triangle △ square □ Box □ prime ′ degree ° dagger † checkmark ✓ "
    u"ldots … dots … dotsc … cdots ⋯ dotsb ⋯ vdots ⋮ ddots ⋱ therefore ∴ because ∵ backslash \\ imath ı R ℝ N ℕ Z ℤ "
    u"times × cdot ⋅ cdotp ⋅ div ÷ pm ± mp ∓ ast ∗ star ⋆ circ ∘ bullet ∙ odot ⊙ oplus ⊕ ominus ⊖ otimes ⊗ oslash ⊘ "
    u"cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ diamond ⋄ leq ≤ le ≤ leqslant ⩽ geq ≥ ge ≥ geqslant ⩾ lt < "
    u"gt > neq ≠ ne ≠ approx ≈ sim ∼ simeq ≃ cong ≅ equiv ≡ propto ∝ ll ≪ gg ≫ in ∈ notin ∉ ni ∋ subset ⊂ supset ⊃ "
    u"subseteq ⊆ supseteq ⊇ perp ⟂ parallel ∥ mid ∣ prec ≺ succ ≻ preceq ⪯ succeq ⪰ triangleq ≜ doteq ≐ coloneqq ≔ "
    u"lesssim ≲ gtrsim ≳ models ⊨ vdash ⊢ to → rightarrow → leftarrow ← gets ← leftrightarrow ↔ Rightarrow ⇒ "
    u"Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵ Longrightarrow ⟹ implies ⟹ Longleftarrow ⟸ "
    u"Longleftrightarrow ⟺ iff ⟺ mapsto ↦ uparrow ↑ downarrow ↓ nearrow ↗ searrow ↘ colon : langle ⟨ rangle ⟩ "
    u"lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lbrace { rbrace } lbrack [ rbrack ] vert | lvert | rvert | Vert ‖ lVert ‖ "
    u"rVert ‖ | ‖ { { } } % % $ $ # # & & _ _";

Role roleOf(const QString& sign) {
    const auto isAmong = [&](QStringView signs) { return signs.contains(sign); };
    return isAmong(u"+−×⋅÷±∓∗⋆∘∙⊙⊕⊖⊗⊘∪∩∖∧∨⋄")                                   ? Role::Binary
           : isAmong(u"=<>:≤⩽≥⩾≠≈∼≃≅≡∝≪≫∈∉∋⊂⊃⊆⊇⟂∥∣≺≻⪯⪰≜≐≔≲≳⊨⊢→←↔⇒⇐⇔⟶⟵⟹⟸⟺↦↑↓↗↘") ? Role::Relation
           : isAmong(u"([{⟨⌊⌈")                                                 ? Role::Opening
           : isAmong(u")]}⟩⌋⌉!")                                                ? Role::Closing
           : isAmong(u",;")                                                     ? Role::Punctuation
                                                                                : Role::Ordinary;
}

// Where an alphabet's runs start among Unicode's mathematical letters, or 0. `earlier` pairs the letters that Unicode
// already had elsewhere.
struct LetterRuns {
    char32_t latin;
    char32_t greek;
    char32_t digits;
    QStringView earlier;
};

QString inAlphabet(const QString& sign, Alphabet alphabet) {
    static constexpr std::array<LetterRuns, 10> allRuns{{
        {0x1D434, 0x1D6E2, 0, u"h ℎ"},
        {},
        {0x1D434, 0x1D6E2, 0, u"h ℎ"},
        {0x1D400, 0x1D6A8, 0x1D7CE},
        {0x1D468, 0x1D71C, 0x1D7CE},
        {0x1D49C, 0, 0, u"B ℬ E ℰ F ℱ H ℋ I ℐ L ℒ M ℳ R ℛ e ℯ g ℊ o ℴ"},
        {0x1D504, 0, 0, u"C ℭ H ℌ I ℑ R ℜ Z ℨ"},
        {0x1D538, 0, 0x1D7D8, u"C ℂ H ℍ N ℕ P ℙ Q ℚ R ℝ Z ℤ"},
        {0x1D5A0, 0, 0x1D7E2},
        {0x1D670, 0, 0x1D7F6},
    }};
    const LetterRuns& runs = allRuns.at(static_cast<std::size_t>(alphabet));
    if (const std::optional<QString> earlier = lookUp(runs.earlier, sign)) {
        return *earlier;
    }
    const char32_t code = sign.front().unicode();
    const auto moved = [&](char32_t run, qsizetype offset) {
        const char32_t letter = run + static_cast<char32_t>(offset);
        return run == 0 ? sign : QString::fromUcs4(&letter, 1);
    };
    const auto isIn = [&](char32_t first, char32_t last) { return code >= first && code <= last; };
    const qsizetype variant = QStringView(u"∂ϵϑϰϕϱϖ").indexOf(sign);
    return isIn('A', 'Z')                                    ? moved(runs.latin, code - 'A')
           : isIn('a', 'z')                                  ? moved(runs.latin, code - 'a' + 26)
           : isIn('0', '9')                                  ? moved(runs.digits, code - '0')
           : isIn(U'Α', U'Ω') && alphabet != Alphabet::Usual ? moved(runs.greek, code - U'Α')
           : isIn(U'α', U'ω')                                ? moved(runs.greek, code - U'α' + 26)
           : variant >= 0                                    ? moved(runs.greek, variant + 51)
                                                             : sign;
}

} // namespace

std::optional<QString> lookUp(QStringView pairs, const QString& name) {
    const QList<QStringView> words = pairs.split(u' ');
    for (qsizetype index = 0; index + 1 < words.size(); index += 2) {
        if (words[index] == name) {
            return words[index + 1].toString();
        }
    }
    return std::nullopt;
}

std::optional<QString> signNamed(const QString& name) {
    return lookUp(namedSigns, name);
}

Box symbol(const QString& sign, Alphabet alphabet) {
    const QString shown = lookUp(u"- − * ∗", sign).value_or(sign);
    return as(roleOf(shown), lettering(inAlphabet(shown, alphabet)));
}

std::optional<Box> wordNamed(const QString& name, bool isDisplayed) {
    static const QStringList functions = QStringLiteral("sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh "
                                                        "coth exp log ln lg arg deg dim ker hom")
                                             .split(' ');
    static const QStringList limited =
        QStringLiteral("lim liminf limsup max min sup inf det gcd Pr argmax argmin").split(' ');
    std::optional<Box> box;
    if (functions.contains(name) || limited.contains(name)) {
        box = as(Role::Operator, lettering(name));
        box->hasLimits = isDisplayed && limited.contains(name);
    } else if (const auto sign = lookUp(u"sum ∑ prod ∏ coprod ∐ bigcup ⋃ bigcap ⋂ bigvee ⋁ bigwedge ⋀ bigoplus ⨁ "
                                        u"bigotimes ⨂ bigodot ⨀",
                                        name)) {
        box = largeOperator(*sign, isDisplayed ? 1.45 : 1.05);
        box->hasLimits = isDisplayed;
    } else if (const auto integral = lookUp(u"int ∫ iint ∬ iiint ∭ oint ∮", name)) {
        box = largeOperator(*integral, isDisplayed ? 2.1 : 1.25);
        box->slant = isDisplayed ? 0.4 : 0.2;
    } else if (const auto width = lookUp(u", .17 thinspace .17 : .22 > .22 ; .28 ! -.17 enspace .5 space .3 quad 1 "
                                         u"qquad 2 nonumber 0 notag 0 hline 0 strut 0",
                                         name)) {
        box = blank(width->toDouble());
    } else if (name == "mod" || name == "bmod") {
        box = as(Role::Relation, lettering("mod"));
    } else if (name.trimmed().isEmpty()) {
        box = blank(0.3);
    }
    return box;
}

std::optional<Alphabet> alphabetNamed(const QString& name) {
    using enum Alphabet;
    static const QHash<QString, Alphabet> alphabets{
        {"mathnormal", Usual},    {"mathrm", Upright}, {"rm", Upright},
        {"mathregular", Upright}, {"mathit", Italic},  {"it", Italic},
        {"mathbf", Bold},         {"bf", Bold},        {"bold", Bold},
        {"bm", BoldItalic},       {"pmb", BoldItalic}, {"boldsymbol", BoldItalic},
        {"mathcal", Script},      {"cal", Script},     {"mathscr", Script},
        {"mathfrak", Fraktur},    {"mathsf", Sans},    {"sf", Sans},
        {"mathtt", Typewriter},   {"tt", Typewriter},  {"Bbb", DoubleStruck},
        {"mathbb", DoubleStruck}};
    return alphabets.contains(name) ? std::optional(alphabets[name]) : std::nullopt;
}

} // namespace td::plots::tex
