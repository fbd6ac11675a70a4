<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>About</name>
    <message>
        <source>A workbench for learning tensors. It runs PyTorch and TensorFlow code on an engine of its own, and is not affiliated with either project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later, with no warranty. Built with Qt, QCustomPlot and Eigen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MNIST digits are the work of Yann LeCun, Corinna Cortes and Christopher Burges, derived from NIST&apos;s Special Databases, and are licensed under CC BY-SA 3.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About TensorDesk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the console&apos;s code, or go on to the next line of a block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new line without running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it as it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete a name, or indent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back earlier code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop what is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo the last statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the selected cells, or rename the selected variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Confirmation</name>
    <message>
        <source>This code replaces what you have named %1.
Undo can bring it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace and run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>I trust this code: let it read and write my files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run history again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statements from a lesson stay restricted in any case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“Run everything” repeats these statements from the same seed, and replaces the values that they made. “Only definitions” brings back imports, functions and classes, and leaves your values as they are. Undo takes either back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only definitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of code that was stopped part-way only the definitions run, so values may come out differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history, run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history&apos;s definitions, run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LayerSheets</name>
    <message>
        <source>what each unit looks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each filter, a patch for each input channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row for each unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a square for each number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, %3: %4 (only the first). Full colour is ±%5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2, %3: %4. Full colour is ±%5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From negative through zero to positive:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlanePicture</name>
    <message>
        <source>dim %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim %1 (one in %2 shown)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours stretched from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PublishedSets</name>
    <message>
        <source>70,000 handwritten digits, by LeCun, Cortes and Burges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>70,000 pictures of ten kinds of clothing, by Zalando Research.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>TensorDesk report: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, %2: the plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, %2: a prediction in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, %2: an exercise in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hints: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solution revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solution not revealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1, %2 was %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunOverlay</name>
    <message>
        <source>run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 own points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points edited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SamplePlots</name>
    <message>
        <source>theory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in theory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>Not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepLayout</name>
    <message>
        <source>%1 (earlier)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepWords</name>
    <message>
        <source>%1 is repeated along dim %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed cells are broadcast: %1. Nothing is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many cells take part to count them, and not all may be lit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell of an operand goes into this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell has no part in the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solid outline marks a value that is used, and a dotted one a cell that helps to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that made it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that it feeds: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some values were too large to keep. Assign that part of the line to a name, or try a slice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewExport</name>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Watching</name>
    <message>
        <source>Watch in a live plot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>scalar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>engine</name>
    <message>
        <source>&quot;{}&quot; does not name the {} axes of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;{}&quot; may hold only letters and one ellipsis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 ({}) cannot be expanded to ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 ({}) cannot be summed to ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 and $2 do not both have {} axes to sum over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 cannot be its own grad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 does not require grad, so it has none to retain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 does not require grad, so nothing records how to differentiate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has no axes, so it has no dim {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} axes, but the new order names {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} axes, but there are repeats for only {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} axes, but there is padding for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} elements here, but the shape ({}) holds {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} elements, so it cannot become one number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} elements, so it is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} elements, so it is not one number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} equations, but $2 has answers for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 has {} rows but $2 has {}; each sample needs a row of both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 holds integers, which cannot be raised to a negative integer power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 holds the label {}, but {} classes are numbered from 0 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 holds {} matrices and $2 holds {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a leaf that requires grad, so it cannot be changed in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a scalar, so it has no axis to be joined along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a scalar, so it has no dim {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a single number with no axes, so it has no length and no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a view that was made under no_grad, so a change to it cannot be recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is a view, which cannot be detached in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is bfloat16, which NumPy does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is empty, so it has no quantiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is empty, so it has no {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is empty, so the number of classes must be given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is not positive definite, so it has no Cholesky factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is on {} and $2 is on {}, but {} needs them on one device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is on {}, where NumPy cannot reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is singular: its rows are not independent, so it has no inverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is {} and $2 is {}, but {} needs them to have one dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is {}, so it cannot be scattered into $2, which is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 is {}, so it has no imaginary part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 must be one fraction or a vector of them, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 must hold one weight for each of the {} classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 requires a gradient, which NumPy cannot keep track of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$1 was computed from other tensors, and only a leaf can stop requiring grad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$2 must hold one integer, or one for each of the {} slices of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$2 must hold one weight for each label of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%{} needs a number, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;equal&apos; gives x and y the same scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;linear&apos; or &apos;log&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;off&apos;, &apos;equal&apos;, or [xmin, xmax, ymin, ymax].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; already has an index, so it takes no second one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is a {}, so a {} cannot take its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a format string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a line style.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not a marker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported between &apos;{}&apos; and &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not supported for &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not the name of a device, as &apos;cuda:0&apos; is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; is not the name of a tensor type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object cannot be interpreted as an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object does not support item assignment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object does not support item deletion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object has no attribute &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object is not an iterator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object is not callable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object is not iterable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object is not reversible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; object is not subscriptable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;{}&apos; objects do not support {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* multiplies cell by cell. For the matrix product, write $1 @ $2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>** needs a dict, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--{} needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--{} takes one of {}, not “{}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 - erf(x), precise for large x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 64-bit floating-point number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Generator: a stream of random numbers of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NaN or infinity has reached {}. It was in the data, or an earlier operation on a large tensor made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NumPy array over the same memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Session that x.eval() uses without a `with`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TensorFlow tensor never changes, so this made a new one and called it {}. Only a tf.Variable can be changed in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Variable keeps its shape for life, and assign does not broadcast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A base class for models, which finds the Variables among its attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bell curve with mean 0 and standard deviation 1. Half of the numbers are negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bell curve. Its width is the standard deviation, which is not the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bool takes a whole byte: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class of tuples whose items have names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A colour map, for cmap=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comment starts with # in Python.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A complex number is written as (1+2j), which a spreadsheet takes for text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy as a NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy in another dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy in the computer&apos;s own memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the values in one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with memory of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with new values at the given coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with the updates added at the given coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with the updates subtracted at the given coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with values added at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy with values put in before a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy without the given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data set in an npz file has the arrays x_train, y_train, x_test and y_test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data set that counts, as Python&apos;s range does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data set whose elements are the rows of a tensor, or of a tuple or dict of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data set whose samples are the rows of tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decorator. TensorFlow compiles the function into a graph; TensorDesk just runs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dict of how often each item occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dict whose modules count as children.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dim names an axis: 0 is the first and -1 the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dtype is written like tf.float32. A shape goes in one list, as in tf.zeros([2, 3]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A float from 0 up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A function that calls itself needs a case in which it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A graph&apos;s tensors have no values until they are run: use sess.run(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grey image is 1 x height x width, and takes one of each: Normalize((0.5,), (0.5,))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid of plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A histogram. Returns the heights, the edges of the bins and the bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A horizontal line across the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list of the slices along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A list whose modules count as children.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A marker for each point; c gives colours or numbers to colour by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix as an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix or a colour picture as an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix times a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix times itself n times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix with all the elements on its diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A matrix with these values on its diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A method needs self as its first parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model with one output gives (n x 1). Squeeze that axis away, or add it to the targets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A module finds only the layers and nn.Parameters that are its attributes; keep a list of layers in nn.ModuleList.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name begins with a letter, and has only letters, digits and _ in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name cannot start with a digit, and a product needs a *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new array of the given values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new figure, and its grid of plots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new list of the items, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new object that holds copies of all the parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new object that holds the same parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number that tells this object from all others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part of each string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture cannot show the shape {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A polynomial&apos;s value at x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A random stream of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record of operations, which a Session runs later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row for each label, with a one at its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row to a line, each as long as you like. An empty line is an empty row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row to a line, or nested brackets. Cells from a spreadsheet paste as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row to a line, with True and False or 1 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row to a line, with commas or tabs between the texts. Only TensorFlow has such tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample from a vector, or from range(a).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample from an array, or from range(a).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scalar has no axes to index. Its item() is the number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scaled elu that keeps the spread of its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set has add instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shuffled copy of an array, or of range(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slice of any iterable. With one number, that many items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smooth relu, from the normal curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sorted copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sparse tensor needs at least one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A standard deviation cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stream of random numbers of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sum of products, written with a letter for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table has two axes, so the shape {} is laid out as {} rows of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor from a number, list, array or Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of the given values, which cannot change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor of zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor that a module counts among the values that training changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor that stores only some cells; the rest are zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor whose rows may differ in length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor whose values can be changed with assign, and which tapes watch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor with one value in every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor with the same values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tuple cannot change. Make a list of it first, with list().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tuple with the size of each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical one is .2f, or &gt;8.3f with a width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vector&apos;s diagonal matrix, or a matrix&apos;s diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vertical line across the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A view with the sizes and strides that you give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number from a to b, both included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number, from text or by dropping a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted as a Session&apos;s config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted for tutorials; it changes no tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted for tutorials; torch.manual_seed seeds every device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; TensorDesk always takes GPU memory only as it is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; TensorDesk writes no log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; figures appear in the Figures panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; figures appear when they are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; figures follow the window&apos;s theme.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; the elements are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; the window chooses the look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted; the window lays figures out itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam, with weight decay applied to the parameters instead of the gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add () to call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an axis with tf.expand_dims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add dtype=torch.float32, or use torch.randint for whole numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add encoding=&quot;{}&quot;, or use File &gt; Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a bias to the product of two matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a child under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a module at a position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a module at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a parameter under a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a vector along the last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds all the items at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds an axis of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds axes of size 1 until there are at least this many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds cell by cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds cells around the edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds cells before and after each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds modules at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds one item at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds parameters, with settings of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds slices at the given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the gradient of this tensor to the .grad of the leaves that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the gradients of these tensors to the .grad of the leaves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the product of two tensors to a third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds to a Variable&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the cells along some axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the cells that are not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the diagonal of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the values that are not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds up the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds value times the product of two tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds value times the quotient of two tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds values at the places that the index names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After changing a model&apos;s dtype, device or sizes, make a new optimiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but the first elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All other sizes must be equal, but along dim {}, {} meets {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the elements as one contiguous vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An (n x k) matrix times a (k x m) one gives (n x m): the two k must be equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address begins with https:// or http://</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of one repeated value, shaped like another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of one repeated value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of ones, shaped like another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of zeros, shaped like another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array of zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array whose values are not yet set, shaped like another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An array whose values are not yet set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An axis cannot have the negative size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An elu scaled to keep the mean and variance of its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An equation gives each axis of each operand a letter, as in &quot;ij,jk-&gt;ik&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exponent and a mantissa of 0 mean {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exponent of all ones and a mantissa of 0 mean {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exponent of all ones and any mantissa but 0 mean NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An index is a whole number, a slice, ..., None, or a list or tensor of whole numbers or bools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An integer wrapped around in {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older arange, which includes the end and gives floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older division, which rounds integers down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older linalg.svd, which gives V untransposed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older new_tensor and new_empty in one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older reshape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older set_default_dtype, which takes a class such as torch.DoubleTensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older spelling of tf.cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation that gives every Variable of the graph its initial value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation that gives these Variables their initial values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operation that takes one step towards a lower loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary tensor with every cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary tensor, with the short rows padded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ordinary, finite number is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An orthogonal and an upper triangular factor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown size is written None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window has already recovered or discarded this work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies a function to each element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies a function to each row, and stacks the results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies a function to the values, and keeps the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply dropout only while training, or give it a rate of 0 to evaluate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrays hold numbers here. Keep other things in a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As apply_gradients, from two lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As plot, with a logarithmic x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As plot, with a logarithmic y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As plot, with both axes logarithmic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As show; it does not wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As split, but the parts may differ in size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As unique, with how often each value occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask .any() or .all(), and combine masks with &amp; and | in place of `and` and `or`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for all sources in one call, or use GradientTape(persistent=True).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether any or all of them are true, with .any() or .all(). To combine conditions cell by cell, use &amp; and | with brackets round each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign the result instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigning to {0} anywhere in a function makes it local. To change the outer one, start the function with: global {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages images down to a given size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages minus the log-probability of each sample&apos;s true class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages the pixels of each window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averages the pixels of each window. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes count from 0, and -1 is the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BatchNorm1d takes (batch, features), and BatchNorm2d (batch, channels, height, width).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin __init__ with super().__init__()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary with a sign bit of 0: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary without a sign: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black is {} or NaN, and white is {}. A .npy file keeps the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build TensorDesk again, and keep lib/tensordesk beside bin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the model with the same sizes as the one that was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call imshow first, or scatter with numbers for c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it with a shape for evenly spread values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it with a shape for ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it with a shape for these values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it with a shape for values from the bell curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call it with a shape for zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call model.eval() first, and model.train() before training again. F.dropout needs training=self.training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call np.random.seed(...), then np.random.{}(...). The distribution is the same, but the numbers are not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call optimizer.zero_grad(), or w.grad.zero_() on each parameter, once in every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call plt.show() or plt.close() when a figure is finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls a function on every module inside, then on this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls body while cond holds, passing the loop&apos;s values on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls one of two functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls the function on each item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast it to another dtype first: right-click it in the Workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes each parameter by its gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the sign of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the sign of each imaginary part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels come before height and width, and in_channels must equal the last layer&apos;s out_channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the right file. File &gt; Import recognises each format by its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the connection or name another mirror. You can also download the four files with a browser, and choose their folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &apos;-&apos;, &apos;--&apos;, &apos;-.&apos;, &apos;:&apos; or &apos;none&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose .npy or .npz, which can hold any shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose .npy or .npz, which can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose .npz or .safetensors, which hold many, or pick one by its name with --only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder that exists, has room, and that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder with the four files train-images-idx3-ubyte, train-labels-idx1-ubyte, t10k-images-idx3-ubyte and t10k-labels-idx1-ubyte, gzipped or not; or with mnist.npz; or with CSV files whose names have “train” and “test”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a smaller size, or free large values with del.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a smaller size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tensor, or type a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a wider dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an IDX file, mnist.npz, or a CSV file with a label and 784 pixels in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one tensor, and give it a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose fewer epochs or a larger batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of . o s D ^ v + x *</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose positions, then index with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the decimal mark (--decimal on the command line).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the decimal mark (--decimal on the command line): a comma for one number, a point for two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose weights that the network experiment saved. For a model of your own, use load_state_dict with safetensors.torch.load_file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses how tensors are printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the GPU to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the device on which new tensors are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the dtype that Python floats become.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circular reference detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the gradients of the parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it or remove it. If the file was cut short, copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {} holds text, which became codes in order of first appearance: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare it with something: $1 &gt; 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the values first, as in x != 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the line, or choose columns with usecols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete the line, with NA for a value that is missing, or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complex numbers have no order; try $1.abs() or $1.real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complex numbers need the dtype complex64 or complex128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute the loss from the Variables, inside `with tf.GradientTape() as tape:`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute the result again before each backward, or pass retain_graph=True to the first. To carry a value from one step to the next, detach() it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computes some of the graph&apos;s tensors, as NumPy values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it first: $1.float()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it first: $1.float().numpy()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it first: $1.long()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it through NumPy: tf.constant($1.detach().numpy())</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it through NumPy: torch.from_numpy($1.numpy())</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to float32 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to int64 first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it to int64 or float32 before saving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it with tf.cast(x, tf.{}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it with tf.sparse.to_dense.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it: $1.long()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert it: $1.to($2.dtype)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert one of them to the other&apos;s dtype first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert one of them: $2.to($1.dtype)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the array with astype(np.int64) or astype(np.float64) before saving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the items first: &quot;, &quot;.join(str(x) for x in items)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the operands with .float(), or make alpha an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the values first, with .to(torch.{})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert them first, with .astype(int) for example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert them to floating point first, or write the exponent with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert them with .long()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to a wider dtype, or to floats, first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts the parameters and buffers in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to a dtype; without one, names the tensor&apos;s type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to another dtype, moves to another device, or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to the dtype of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Converts to the dtype of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolutional (cnn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies another tensor&apos;s values into this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the tensor to the CPU, unless it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the tensor to the GPU, unless it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the values into memory of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the values into row-major order, unless they are in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies the whole tensor so many times along each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies values into the parameters and buffers, by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a part, or export it to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it first, with array.copy()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy it to the CPU first: $1.cpu().numpy()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy or download the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this tensor from the Values view, two axes at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the cell. Or say that it stands for a missing value, or that the column holds text (--missing and --text-column on the command line).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting starts at 0, so the last index is one less than the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts each pair of a true label (row) and a predicted one (column).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts from start up to, but not including, end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts from the start in equal steps, and ends before the stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts how often each of 0, 1, 2, ... occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the values between given edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the values in bins of equal width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the values in each bin, and gives the bins&apos; edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the values that are not 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create the tensors to learn with requires_grad=True, and compute from them outside no_grad, without item(), numpy() or detach() on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an array into equal parts, or at the given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into at most so many pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into equal parts, or into parts of the listed sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into exactly so many pieces, or at the given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into pieces of a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into pieces of the given sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts an axis into so many equal pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts between columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts between rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts each cell off at two bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts each string at blanks, or at sep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts each string into its bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts each string into its characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts into a number of pieces, or at given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the tensor off from the gradient graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the values into rows at these positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cuts the values into rows of these lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deals a data set&apos;s samples at random into parts of these lengths or fractions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define __getitem__(self, index) and __len__(self) in the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define __init__ in the class, with two underscores on each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define forward(self, x) in the class, indented as __init__ is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Define the class {} again, or use File &gt; Run history again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees to radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean {}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits: nearest neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits: neural network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides 1 by each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides 1 by the square root of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides and rounds down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides and rounds towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides cell by cell, giving floating point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides each element&apos;s step by a running average of its gradient&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides each element&apos;s step by the size of all its gradients so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divides one axis into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double a brace to show the brace itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download it with File &gt; Data sets in the window, or name its folder with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws evenly from 0 up to, but not including, 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws from the normal distribution with mean 0 and standard deviation 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws from the normal distribution with this mean and standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws integers evenly from low up to, but not including, high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws positions, each as likely as its weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws positions, each as often as its weight says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws values evenly from 0 up to, but not including, 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws values from bell curves with the given means and deviations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws values from the bell curve with mean 0 and standard deviation 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws weights scaled by the numbers of inputs and outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws weights scaled for layers that a relu follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws whole numbers from low up to, but not including, high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout is still on while evaluating under no_grad, so the results are random and worse than the model&apos;s best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout is still on while evaluating, so the results are random and worse than the model&apos;s best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops a figure, or &apos;all&apos;, without showing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops axes of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell is its real part plus its imaginary part times j.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell less the one before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line needs {} indices and then a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pair of sizes must be equal, or one of them must be 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is a label, a whole number that counts from 0, and then the 784 pixels of its image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each string in capitals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each string in small letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each string without the blanks at its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value divided by its size, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each value less the one before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties the figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empties the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End it in .npy, .npz, .safetensors, .csv, .tsv or .tdw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equally likely numbers. The upper bound is never drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equally likely whole numbers. The upper bound is never drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly spaced numbers from start to stop, both included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly spaced numbers, with both ends included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly spaced values from start to stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell holds the same value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every column is left out, so there is nothing to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number from 0 up to, but not including, 1 is equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every number must be inside the same number of brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row of a tensor has the same length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value of a times every value of b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value of {} is NaN or infinite, so there is nothing to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every way to pick one item from each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything also runs on the CPU. Use a GPU only after checking that there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchanges two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as a .npy file, or copy a slice of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False: TensorDesk has no such backend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feed it, as in sess.run(y, feed_dict={x: values}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetch the file with git lfs pull, or download it from the repository&apos;s page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill every cell first, or start from zeros instead of empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a new tensor with 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a new tensor with 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a new tensor with one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a tensor with one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a tensor with ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a tensor with values drawn evenly between a and b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a tensor with values drawn from a normal distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a tensor with zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the tensor with coin flips that give 1 with probability p.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the tensor with integers drawn evenly below a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the tensor with values drawn evenly between two bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the tensor with values drawn from a normal distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the tensor with values drawn from an exponential distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the gradients with tf.GradientTape, then call apply_gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds X in A @ X = B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds the X that brings A @ X nearest to B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First make it an ordinary tensor: tf.sparse.to_dense(x).numpy()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First run sess.run(tf.compat.v1.global_variables_initializer()).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a line to noisy points by gradient descent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten each sample first, or give the layer that many in_features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flatten the values first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips a coin for each cell, giving 1 with the cell&apos;s probability.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flips every bit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: makes x.eval() use this Session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: operations are added to this graph instead of being run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: pauses the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: puts this name in front of the names made inside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: records operations on Variables and watched tensors, so that their gradients can be found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For `with`: runs operations on this device, if it is there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a Variable, write v.shape.rank or tf.rank(v).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a Windows path, put r before the string or use / instead of \.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a power, write ** instead of ^.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a variable at the top level, write global instead of nonlocal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: torch.normal(0, 1, size=(3,))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For floating dtypes, use torch.finfo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For integers, use torch.iinfo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For its value, use $1.item()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For labels that are class numbers, use sparse_categorical_crossentropy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For numbers and lists, use torch.tensor(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one-hot labels, use categorical_crossentropy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For one-hot labels, use tf.nn.softmax_cross_entropy_with_logits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For rows of different lengths, use tf.ragged.constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For text with a decimal point, write int(float(text)).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the nearest answer, use lstsq or pinv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the same values without their history, use $1.detach()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For unequal parts, list their sizes, as in tf.split(x, [4, 3]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For values that change, use tf.Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For whole numbers, use randint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgets all that was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frees the Variables&apos; values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, operations are added to the default graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From now on, operations run at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Get the value first, with sess.run(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number of bins, their edges, or &apos;auto&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a vector a second axis with v[:, tf.newaxis], or use tf.linalg.matvec or tf.tensordot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give at least one cell: its indices, then its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both one shape: drop the column&apos;s second axis with [:, 0], or add one to the other with [:, None].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each axis a letter, as in ij,jk-&gt;ik.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each word a number, and store those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a number, or a list of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it model.parameters()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it model.parameters(), or put one tensor in square brackets: [w]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one class number for each sample: no one-hot rows, and no extra axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one imaginary part for each real part, or one for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one value for each cell, or a single value for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give positions, ranges, lists or a mask, such as 0, 1:3 or a &gt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the delimiter, and skiprows for a header. Or use File &gt; Import, which detects them, and reads text and gaps too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the layer that many in_features, with one sample in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the size of each axis, such as 2, 3. A single number has the shape ().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the tensor a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them one dtype with tf.cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this value without {}= before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives -1, 0 or 1 by the sign of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each cell the sign of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives each feature a mean of 0 and a variance of 1 over the batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the elements another shape, in the same order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the elements in a new order at each pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the features of each sample a mean of 0 and a variance of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the tensor a new shape, dropping elements that do not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes a fraction of the way from input to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes a share of the way from one tensor to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes through a data set in batches, shuffled if asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes through the elements several times, or without end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent that scales each Variable&apos;s steps by its recent gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent, optionally with momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent: each step subtracts the gradient times the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey images need a channel axis of size 1, as in x.reshape(-1, 1, 28, 28).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half the sum of the squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers (mlp)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hides the frame, ticks and labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds each cell between two bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each value of the target changes with each value of a source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far log-probabilities are from the target&apos;s distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many GPUs can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many cells are not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements a tensor of this shape has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements apart neighbours lie in memory, along each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements into its memory the tensor starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of a matrix&apos;s rows are independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows of a matrix are independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many values lie in each bin, and the edges of the bins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much a matrix can lengthen a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each of 0, 1, 2, ... occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each whole number occurs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How surprised predicted probabilities are by yes-or-no answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the sum of the target changes with each source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How {} was made is not known: loops, experiments, backward passes and opened files are not traced. Type the line that makes it on its own to see its cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has one element, format $1.item() instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the set has more classes, list them in a file classes.txt beside it, one on a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imaginary parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it first: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import it in the window, with File &gt; Import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.eye(n).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.mean(x, dim).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.pow(x, y), or x ** y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.sum(x, dim).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.tensor(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is torch.unsqueeze(x, dim).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is x.clone().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In PyTorch this is x.to(dtype), or a method such as x.float().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow 2, write tf.Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow 2, write tf.{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow 2, write v.{}(value)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow, write tf.random.normal([2, 3])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow, write tf.random.uniform([2, 3])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow, write tf.random.uniform([2, 3], 0, 10, dtype=tf.int32)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In TensorFlow, write {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a graph, use tf.gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a graph: a tensor whose value is fed at each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a graph: how the sum of ys changes with each of xs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a graph: one operation that runs several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a loop over range(n), write i + 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In column {}, &apos;{}&apos; and &apos;{}&apos; have different codes. If they mean the same, spell them alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this loss, shape ({0},) was broadcast against shape ({0}, 1). That makes a table of {0} x {0}, so every prediction is compared with every target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent it exactly as its if, for, while or try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent with spaces only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index lists go together cell by cell, so their shapes must broadcast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inserts an axis of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install TensorDesk again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Integers have no infinity. Divide floats instead, or leave out the zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It arose in the backward pass, in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It came out of the operation {}, in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has at most a colour, a marker and a line style, such as &apos;ro--&apos;. For a name, write label=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is called as {}({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs as many axes, and apart from dim none of them may be longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs height x width, or height x width x 3 with the colours last: try squeeze, reshape or permute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes the shape and the dtype of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works as a statement of its own, but gives no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its settings are {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its {} planes lie side by side. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins arrays along a new axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins arrays along an axis that they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins arrays along the third axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins arrays as rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins arrays side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins string tensors cell by cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along a third axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along an axis that they already have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along an axis that they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors along the third axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors as rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors of different lengths along a new axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors of one shape along a new axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors one below another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins tensors side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the strings along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins vectors as columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins vectors as the columns of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the value in a variable, and yield it after the block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a band round the diagonal; -1 keeps a whole triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a range of positions along one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps a tensor that is saved and moved with the module, but not trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps each value between 0 and 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps each value between two bounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps one position of an axis, and drops the axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps some neighbouring positions of one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the bits that are set in both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the bits that are set in either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the bits that are set in exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the largest pixel of each window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the largest pixel of each window. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the lower triangle and zeroes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the upper triangle and zeroes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps what follows the decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1, averaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1, summed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1: sum of differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2: straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels must be int64: $1.long()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lays copies of the tensor beside each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out NaN and infinite values: a[np.isfinite(a)]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out copy=False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the leading zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the parentheses to use the value itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the softmax out, and pass the raw scores (the logits).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left of = goes a name, an item such as a[0], or an attribute such as a.b. To compare, write ==.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like relu, but negative cells keep a small slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like relu, but negative cells level off smoothly at -alpha.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits each element of the gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits each value to a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line it up with the statement above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {} is read as a row. If 0, 1, … are the names that pandas gave the columns, say that it is a header (--header).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lined up from the right, each pair of sizes must be equal, or one of them must be 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lined up from the right, each size of the values must be the same or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines or markers through y, or through x and y, with a format such as &apos;r--&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists each value once, in rising order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists each value once, in the order in which they first come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists side by side must be equally long, but one has {} items and the next {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the cells where the mask is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the indices of the cells that are not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists the labelled series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a division by 0, the log or root of 0 or less, the exp of a large number, or a learning rate that is too high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks up a row of weights for each index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop over a copy, made with list().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the learning rate and press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers each cell to at most a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowers the learning rate along half a cosine wave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lying bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MNIST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a list of it first, with list().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new one with tf.where or tf.tensor_scatter_nd_update, or use a tf.Variable and v[0].assign(5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new one, or an ordinary tensor with to_tensor() or tf.sparse.to_dense().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new tensor: write x = x + y in place of x += y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a new tensor: write x = x / y in place of x /= y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a tensor of the array first, with torch.from_numpy(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a tensor of their real parts or absolute values, and choose that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make each layer by calling its class: nn.ReLU(), not nn.ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a leaf with .detach().requires_grad_()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a tensor first, with torch.tensor(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it an option with a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it with a comparison, such as x &gt; 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one first: next(iter(items))</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the base or the exponent a float, such as 2.0 ** -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make them inside `with graph.as_default():`. An eager tensor already has its value: x.numpy().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a diagonal matrix of a vector, or takes the diagonal of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a matrix the identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a matrix with 1 on the diagonal and 0 elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a matrix with ones on its diagonal and zeros elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor from a list of values, or an unfilled one from sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor from a number, nested lists or an array, always as a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor from data, with this tensor&apos;s dtype and device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor full of one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor full of ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor full of zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor over the memory of a NumPy array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor that is no leaf keep its gradient too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor that shares memory with the data where it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor with the same values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes a tensor without setting its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes complex numbers from sizes and angles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes complex numbers of real and imaginary parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes evenly spaced values from start to end, both included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the numbers that follow repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the random numbers that follow repeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes these axes the current ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory as it was found: write to it before you read it. TensorFlow has no such tensors, so its code makes zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merges all axes but the batch into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merges neighbouring axes into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move one of them first, with .to(&quot;cuda&quot;) or .cpu(). A model moves in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves axes to new places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves axes, keeping the others in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves on by one step, usually after each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the bits left, doubling at each place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the bits right, halving at each place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a square matrix by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies a tensor by a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies and adds up over chosen pairs of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies and sums over pairs of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies cell by cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies cells whose axes have the same letters, and adds up over the letters left out of the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each cell by its sigmoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each cell by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each cell by the tanh of its softplus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies each cell of one vector by each cell of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the cells together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the first learning rate by a function of the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the items together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the learning rate by gamma at each milestone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the learning rate by gamma at every step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the learning rate by gamma every step_size steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the negative values by alpha.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies the values together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two batches of matrices, pair by pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplies two vectors cell by cell and adds up the products.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names a series for the legend, or a colorbar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the place where a tensor&apos;s values live.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the ticks of the x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the ticks of the y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the whole figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours (k)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cells can be followed here: this step uses only the shape, or reads the cells as Python numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mirror could give {}.{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor went in: the values were typed, counted, drawn at random or loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal numbers with mean 0 and standard deviation 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal numbers with mean loc and standard deviation scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalize takes a tensor of floats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not supported: export from the Figures panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy has no bfloat16, so the same values are written as float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy has removed this name. Write {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy&apos;s view() takes a dtype, not a shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers from start up to, but not including, limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object of type {} is not JSON serializable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On axes, write set_{}(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One item again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One missing value, in column {}, became NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One range for each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side is a function. Add () to call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value as a Python number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One whole number is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones in the shape of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones on a diagonal, zeros elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones on the diagonal and zeros elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only Variables and the tensors of a graph have names and operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Variable can be changed. Make one with tf.Variable(initial_value).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a table of rows and columns can be pasted into the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an axis of size 1 can grow, and new axes go in front. To copy longer ones, use tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tensors and arrays have a shape. Use len(), or make a tensor of it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tensors and arrays take a[i, j]. Here, write a[i][j].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the cells that you list are stored, a line for each: its indices, then its value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it in its own program, and save the sheet as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it with File &gt; Open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it with the newer TensorDesk. The file has not been changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrites the cells that the indices pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrites the values with those of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad its rows to one length with .to_tensor().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs each item with its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of a gradient and its Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass allow_unused=True to get None for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass dtype=tf.float64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass predictions through a sigmoid first, or use the loss that takes logits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass zip(gradients, variables).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passes its input through the modules in turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one element by index, or use $1.tolist() for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one element by its index, or reduce them, as with a sum or a mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one value by indexing, or use .item().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one value, as in x[0], or use x.numpy().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks by the positions that argsort or argmax gave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks cells along a dim by positions such as those of argsort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks cells by numbers, ranges, lists of positions or masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks cells by their positions in the flattened tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks one cell along dim for each cell of the index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks one cell along the last axis for each cell of the index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks whole slices by their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places and names the ticks of the x axis; [] removes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places and names the ticks of the y axis; [] removes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places and names the ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions must be int64: $1.long()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powers of the base whose exponents are evenly spaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start to train one, or load weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a part of it, or export it to a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the values alone, on standard error unless told otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put ToTensor() before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it inside `with tf.Graph().as_default():`, or call tf.compat.v1.disable_eager_execution() first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it inside `with tf.compat.v1.Session() as sess:`, or pass session=sess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put one pair of brackets around all the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotation marks around a cell that holds the separator, such as &quot;1,000&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the tensors in square brackets: {}([a, b])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the values in parentheses after the %, as in &quot;%d of %d&quot; % (a, b).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put what is to be printed in parentheses: print(...)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts each value into the row with its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the axes in a new order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the values along an axis in order, and says where each came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the values along an axis in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch cannot work with a TensorFlow tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch does not subtract with bool values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python has no ++. Write += 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python writes and, or and not instead of &amp;&amp;, || and !.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radians to degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises 2 to the power of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises an error unless the comparison holds for every value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises base to evenly spaced powers from start to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises e to the power of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises each cell to a power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises each cell to at least a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raises the base to evenly spaced powers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ReLU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads an array from a .npy file. Nothing is ever unpickled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads each digit by finding the known images that differ from it least.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads each string as a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads the last axis as real and imaginary parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records operations for gradients again, inside a with block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records the operations on a tensor that is no Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce it first, as with sum() or mean(), or pass a gradient of its shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes an item and returns it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes axes of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorders the axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats a tensor as broadcasting would, to fill a shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats a whole tensor along each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats axes of size 1 to reach a shape, without copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats axes of size 1 without copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats axes of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats each element, or each slice along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats each slice in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the values to fill a shape, without copying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats the whole array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it with an ordinary space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace {} with {} and type code with the keyboard set to English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces NaN and infinity with finite numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces NaN and the infinities by finite numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces NaN and the infinities with finite numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces a Variable&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces each cell by that cell times the whole other tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces negative cells with 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces some cells of a Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the cells where the mask is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the slices at these positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the values of a Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves memory without promising any values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape it, or use np.save, which keeps any shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape the array before saving it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts the random stream from an unpredictable seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts the random stream, so that the same draws follow each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restores what state_dict gave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns its input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Returns the gradients of outputs with respect to inputs, leaving .grad alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the axes, or puts them in the given order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order along axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order along some axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order of the axes, or orders them as perm says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order of the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the order of the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverses the rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds each cell down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds each cell towards zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds each cell up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to a number of decimals; ties go to even.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number; a tie goes to the even one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds, with halves going to the even neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {} has an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {} has {} values, but row 1 has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the graph in a Session, feeding its placeholders, to see values too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running products along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running products.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running sums along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running sums.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs a graph, and keeps its Variables&apos; values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a smaller part of the data, or free large values with del.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save an array of numbers instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save each field as an array of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8 and open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save model.state_dict() by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save model.state_dict().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the data as .npy, .npz, safetensors or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the file as plain text in the UTF-8 encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the table again, with its rows. Lines that start with # are comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save, copy or download the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which two axes to swap: $1.transpose(0, 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale it down first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales a tensor down if it is longer than clip_norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each channel to mean 0 and variance 1 over the batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each element&apos;s step by running averages of its gradient and of its square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales each vector to a length of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales the gradients down so that their joint norm is at most max_norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scales to length 1 along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds on a clock for measuring how long something takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds since 1970.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set changed size during iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the ticks first, with set_xticks or set_yticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets and returns the ends of the x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets and returns the ends of the y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets every element to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets every element to one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets every value, in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets how arrays are printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the diagonal of a matrix to one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the slices at these positions to one value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets, or adds to, the cells that the index tensors pick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several settings at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts along an axis, wrapping round at its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts the values along an axis, wrapping round at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifts values along an axis, wrapping round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the figure, then export it from the Figures panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a diagonal of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows or hides the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows or hides the ticks and the label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows or hides the whole plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows sliding windows as a new last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the imaginary parts of complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the memory with any sizes and strides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the open figures, and closes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the real parts of complex numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the same memory in another shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the values on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows which number each colour stands for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle first, then repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles a list, or the rows of an array, in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles the integers from 0 to n - 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles the list itself, and returns None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffles the numbers from 0 to n - 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigmoid and binary cross-entropy in one precise step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes are whole numbers: divide them with //, not /.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice it instead, as in x[:, :1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides filters along sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides filters over a batch of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides filters over images, adding up weights times pixels at each place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides filters over images. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slides one vector over another, as in a moving average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solves matrix @ x = rhs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort them with tf.sparse.reorder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts along the first axis, giving only the values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sorts the list itself, and returns None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces values evenly from start to end, both included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split it into several statements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a matrix into a rotation and an upper triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a matrix into a rotation, a stretch and a rotation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits a matrix into an orthogonal and a triangular one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits one axis into several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads each vector over a grid of them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads each vector over a grid that has an axis for each of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared, averaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares small errors, and counts large ones by their size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes each cell to between -1 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squeezes each cell to between 0 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks neighbouring elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the lines inside it with four spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a figure, or returns to an open one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a new, empty default graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts, or stops, recording operations on the tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Std. deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of {} lead away from {}: change the step&apos;s sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops recording operations for gradients, as no_grad does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops recording operations for gradients, inside a with block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subnormal, so without the leading 1: {}{} × 2^{} = {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts cell by cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtracts from a Variable&apos;s values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums of products over the given axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums of products over the last axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums of products, with a letter for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums products along the last axis of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps the last two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps the rows and columns of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swaps two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to PyTorch, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches layers such as dropout to evaluation behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches layers such as dropout to training behaviour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches the recording of operations on or off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TENSORDESK_CPU can only be &apos;baseline&apos;, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TENSORDESK_THREADS must be a whole number from 1 up, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take .real or .abs()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it out of the graph first: $1.detach().numpy()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the number out first, as in round(x.item(), 2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the numbers out first, with .item() or .tolist().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a tensor apart along an axis, which is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes each cell from one tensor or the other, by a condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one step: moves each Variable against its gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDataset takes one or more tensors, not in a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk decomposes small matrices only, since it could not be stopped midway.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk does not have Fashion-MNIST yet, so these are {} digits from {}. Download it with File &gt; Data sets, or name its folder with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk does not have {} yet, and a script never downloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk has {} only for PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk has {} only for TensorFlow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk itself failed here: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk needs no packages installed, so leave this line out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow cannot work with a PyTorch tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow never converts tensors by itself. Cast one of them: tf.cast(x, tf.{})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow never drops a fraction or changes a tensor&apos;s dtype by itself. Use tf.cast, as in tf.cast(x, tf.float32).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow reads x[[0, 2]] as x[0, 2]. To pick several positions, use tf.gather(x, [0, 2]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow&apos;s devices are &quot;/CPU:0&quot; and &quot;/GPU:0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow&apos;s images are batch × height × width × channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors that were on a GPU are now on the CPU, since this computer has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tested images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is Python 2. Use items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is Python 2. Write key in d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is TensorFlow 1&apos;s spelling. Write tf.compat.v1.{}, or leave it out: TensorFlow 2 runs operations at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is how expanding and broadcasting repeat values. Write to a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is over {} cells, too many for the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is over {} values, more than one line of code should hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That reaches outside the axis, whose size is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thaws or freezes the parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The (key, value) pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s name for tf.device, or an empty string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The L1 loss with its corner rounded off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The TensorFlow dtype for a name or a NumPy dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Variables of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The absolute value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of the first element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of each complex number, in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of the point whose y is the first operand and whose x is the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle whose cosine is each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle whose sine is each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle whose tangent is each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of the cells that are not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of the cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average of the values that are not NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axes in one row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backward pass cannot run: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base class of data sets, which define __len__ and __getitem__.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base class of layers and models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base class of optimisers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block that starts at begin and has the given size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets are nested more than {} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bucket that each value falls in, between rising boundaries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buffers, each with its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bytes that one element takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell [{}] is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells from begin up to end, in steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells of a ragged or sparse tensor cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells or slices at the given coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells that are not zero, as a sparse tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The children, each with its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class of a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of each character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates of every point of a grid, from its axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coordinates of every point of a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The correlation of each pair of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of each angle, in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of the angle between two vectors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The covariance matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The covariance of each pair of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cross product of vectors of three values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The determinant of a square matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The determinant&apos;s sign, and the logarithm of its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The determinant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The determinant: how much a square matrix scales volumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device on which new tensors are made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices of this computer: all, or those of type &quot;CPU&quot; or &quot;GPU&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices that tf.device can name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagonal of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between each row and the same row of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance from each row of one matrix to each row of another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance of each cell from zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distinct values of a vector, and which of them each cell holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distinct values, in rising order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot product of vectors, or the product of matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download probably saved an error page, or a page about the file. Download the file itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draw was stopped. Press Draw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtype of texts is always string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtype that Python floats become.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtype that arithmetic on the two would give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtype that mixing these would give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eigenvalues and eigenvectors of a symmetric matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eigenvalues of a symmetric matrix, smallest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eigenvalues of a symmetric matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elements as NumPy values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends of the x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ends of the y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error function of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The factor on the weights that suits a nonlinearity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first NaN was made by {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first column has no name, and is probably an index. It is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first infinity was made by {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph that operations are added to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph&apos;s trainable Variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history of an opened file is treated as a lesson. If you know this code, run it again with “I trust this code” ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic cosine of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hyperbolic sine of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The identity matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The identity matrix: 1 where row and column are equal, and 0 elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images and the labels must come from the same set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imaginary part of each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The imaginary parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index is {}, and the positions run from 0 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index {} lies outside an axis of size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of a square matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of sigmoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of the error function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic cosine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic sine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse of the hyperbolic tangent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items again and again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items for which the function is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of one after another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The k largest values along the last axis, and where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The k largest values, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The k-th smallest value, and its position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys of a dict and the items of a set must be unchangeable, as a tuple is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of GPU that can be used, or None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger of each pair of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger of each pair, passing over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value in each window of a batch of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value in each window of a sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value less the smallest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest value; along a dim, the largest values and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest values along an axis, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last axis to merge cannot come before the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last layer needs one output for each class, and labels start at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The learning rate of each group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least-squares polynomial&apos;s coefficients, highest power first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a vector, by the norm of this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a vector, or a matrix norm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of each string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the cells taken as a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson {} cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lessons are {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lessons in {} cannot be read: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limits of a floating dtype: min, max, eps, tiny, precision and bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of sigmoid, without underflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of softmax, without overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of the sigmoid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of the size of the gamma function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of the softmax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm of the sum of exponentials, without overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm to base 10 of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logarithm to base 2 of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The long side of a right triangle with these short sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss diverged: it became {} at step {}, and cannot recover. The learning rate is too high, so the numbers outgrew their dtype. Start again with a lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss for labels of 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss for labels that are class numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss for one-hot labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is diverging: it began at {} and is {} at step {}. The learning rate is too high, so each step overshoots the best values. Start again with a lower rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of each row of scores, given one-hot labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of each row of scores, given the number of the right class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss of each score, given a label of 0 or 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower triangle L for which L @ L.T is the matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower triangle L with L @ transpose(L) equal to the matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower triangular L in L @ L.T.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix of correlation coefficients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product of a sparse and an ordinary matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product, as the @ operator gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix product: each row times each column, added up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix that undoes a square matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and the variance along some axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each window of a batch of images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of each window of a sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the sizes of the errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the squared differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the squared distances from the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean of the squared errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean size of the differences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean, with weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory that the tensor shares with its views, as bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory that the tensor shares with its views, as values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle value; of two, the lower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The modules directly inside this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The modules, each with its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most frequent value, and a position of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a value&apos;s class, such as &apos;torch.FloatTensor&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names of a value&apos;s attributes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The narrowest dtype that serves both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The natural logarithm of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest thing to an inverse, for any matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of axes is x.ndim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of axes, as a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of elements, as a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of independent rows, which is not the number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of independent rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of items; for a tensor, the size of its first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the GPU in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of the tensor&apos;s GPU, or -1 on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of values, in all or along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The older way to ask for gradients; it gives a plain tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only GPU is GPU:0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only element, as a Python number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p-norm of the difference between two tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters and buffers, by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters, each with its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of each value after the point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The percentages in column {} became fractions: 50% is 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plot at a place in a grid: rows, columns and a number from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first largest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the first smallest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the largest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position of the smallest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions of the cells that are not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions of the values that are not 0, a row for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions of the values that are not 0, an array for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions of the values that are not 0, in the flattened array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions that put the values in order along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions that would sort an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The positions that would sort the array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present values, as a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of a matrix and a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of the sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The product of two matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pseudo-inverse of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pseudo-inverse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range and precision of a floating dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of an integer dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of an integer dtype: min, max and bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real and imaginary parts, along a new last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real part of each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row of each value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows are not equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows as NumPy arrays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows as Python lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows in a random order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of an ordinary tensor, cut to length or freed of padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows of both have one length, so perhaps you meant $2 transposed. For cell by cell, use *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows with the given numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running product along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The running sum along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The safetensors format has no complex128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same bytes, read as another dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same cells with other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same cells, listed in row-major order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same memory, cut off from the gradient graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same rows with other values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values as a sparse tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values in another dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values in another shape; one size may be -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values, row by row, in another shape; one size may be -1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same values, through which no gradient flows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The samples of a data set at these positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed from which the random stream started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The separators at the start or end of every line hold nothing, and make no column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings that printing the module shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings, and what the optimiser remembers of earlier steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape of the smallest ordinary tensor that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape that tensors of these shapes broadcast to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape {} has no cells, so a table cannot show it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape, or the size of one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sine of each angle, in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The singular value decomposition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The singular values and vectors: s, u and v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The singular values, largest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the first axis is len(x), and the number of elements is x.numel().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes as a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes must multiply to the number of elements. One size may be -1, to have it worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes of a tensor&apos;s axes, some of which may be unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes of the axes, as a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slices at the given positions along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slices where a mask is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller of each pair of cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller of each pair, passing over NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest and the largest values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest value; along a dim, the smallest values and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest values along an axis, and their positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square of x - y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square root of each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation and the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation. TensorFlow divides by the count, and PyTorch by one less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation: the root of the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation: the square root of the variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step cannot be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strings, with this one between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of a list of tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of two tensors, one or both sparse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table starts on line {}. What is above it, such as &apos;{}&apos;, is taken for a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tangent of each angle, in radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor itself: +x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensors that the module keeps but does not train.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensors that training changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of an array&apos;s elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper bound is never drawn, so it must be above {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as JSON text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as it would be written in code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value below which a fraction of the cells lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value below which q percent of the values lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value below which the fraction q of the values lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value for a key, or the default if the key is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is None. A function without a return statement gives None, and so do methods such as list.append and list.sort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as an array, which shares their memory where it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values as nested Python lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values at the given positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values in one row, sharing memory where possible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values in order along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values in row-major order in memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values on a diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance and the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance, divided by the count less ddof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance. TensorFlow divides by the count, and PyTorch by one less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variance: how far the cells lie from their mean, squared and averaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector at right angles to two vectors in space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view was closed before it could be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x in a @ x = b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x that brings a @ x nearest to b; then the residuals, the rank and the singular values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The x that brings matrix @ x nearest to rhs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The y axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a variable called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no way called {} to make a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one closing bracket too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These can be imported: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores have already been through softmax. Cross-entropy and log_softmax apply it themselves, so it is applied twice and the model learns slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These scores have been through softmax, but nll_loss expects their logarithms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are the channels and the batch. $1[None] adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They must have the same number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copies the shape of another tensor, so make one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array. Make a tensor of it first, with torch.from_numpy(a).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array. Use .astype(np.float32).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array. Use .transpose(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy array. Use np.expand_dims(a, axis).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a NumPy value already, so leave out .numpy().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is already a plain Python number, so leave out .item().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an array of axes. Pick one first: axes[0], or axes[0, 1] in a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of tensor cannot be trained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line wrote to memory that {} shares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like C#, and TensorDesk runs Python. Here is the Python for what it uses:{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like C#, and TensorDesk runs Python. Named arguments are written name=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This module and all those inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ran too many operations to follow, as a training loop does. Type the lines inside it one at a time to see their cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reads uninitialised cells of a tensor made by empty ({} of {}). They hold whatever was in memory, which can differ on every run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shape&apos;s axes, then the other&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This softmax runs over axis 0 of a tensor of {}, which is usually the batch axis. The samples then share one probability, instead of each sample&apos;s classes adding up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step replaced too much data to be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step uses gradients that were never zeroed. backward() adds to .grad, so they still hold the gradients of the step before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To bring in data from another program, import the file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To call it, use parentheses instead of square brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To choose the axis, name it: tf.unstack(x, axis=1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To compare two values, write == instead of =.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To copy a whole tensor in, use copy_.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To count down, give a negative delta, as in tf.range(5, 0, -1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To count down, give a negative step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To count, write range({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To exchange two axes, use swapaxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get tensors, give the data set transform=transforms.ToTensor().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get the characters one by one, write list(text).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To invert a mask, write ~mask. To count with it, convert it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To invert a mask, write ~mask. To count with it, convert it first: mask.float()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To join text and a number, convert the number with str(), or use an f-string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To join them along a new axis, use torch.stack([...]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To let a choice come up again, pass replacement=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To line the axes up, give one operand another axis: x[..., tf.newaxis]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To load only the keys that match, add strict=False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a new tensor of them, paste into the Workspace list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a vector of scalars, use stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To pass a list of layers one by one, write *layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To pick several positions, use tf.gather(x, positions).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To put scalars into a vector, use tf.stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To put tensors of different lengths end to end, concatenate them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To repeat a list, use tf.tile or tf.broadcast_to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To reverse an axis, use flip(dim).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To scale by a number, use *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To scale the pixels, use a transform.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To update it, as in a training step, do so inside `with torch.no_grad():`. Otherwise compute a new tensor, or change a clone().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use $1 with each column, give it a second axis: $1[:, None]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To use $2 with each column, give it a second axis: $2[:, None]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on x and y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains a network to read digits, and tests it on images that it has never seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True intercept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a cell is NaN, not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a cell is false or zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a cell is infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where a cell is neither infinite nor NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where at least one is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where both are true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where exactly one is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the cells are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the cells are nearly equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the cells differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the first is larger or equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the first is larger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the first is smaller or equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True where the first is smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a list of samples into a batch, as a DataLoader does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a matrix anticlockwise, k quarter turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a position in the flattened array into one for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns by k quarter turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns degrees into radians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns each label into zeros with a single 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns radians into degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns scores into probabilities that add up to 1 along an axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns scores into shares that add up to 1, by default along the last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the labels of the ticks; the window chooses the rest of their look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the last axis into the diagonal of a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the x axis round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns the y axis round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tensors cannot both be called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two&apos;s complement: −2^{} + {} = {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type some numbers, or paste cells from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed or pasted values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform numbers in [0, 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform numbers in [low, high).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpack the archive with another program, and open the files in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &quot;&quot;.join(items).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use $1.detach()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use $1.detach().clone()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use $1.to(torch.{})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use &apos;fro&apos;, &apos;nuc&apos;, 1, 2 or inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use .reshape(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use // to divide whole numbers, or convert with int().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use // to divide, or int(...) to convert.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a float for larger numbers, as in 2.0 ** 100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a larger batch, or call eval() on the model before predicting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a smaller kernel, more padding, or fewer layers that shrink the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use append.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use assign, as in v[0].assign(5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use floats, as in tf.cast(x, tf.float32).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use if and elif instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use it inside `with graph.as_default():`, and get its value from Session.run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use log_softmax, or pass the raw scores to cross_entropy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use np.atleast_1d first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use np.round(...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use np.stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use reshape, which copies when it must, or call contiguous() first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use reshape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use setattr instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller tensors, or delete some with del.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use square brackets to pick an item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.GradientTape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.boolean_mask(x, mask).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.convert_to_tensor or tf.identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.reduce_any or tf.reduce_all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.reshape(x, [-1]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.stack or tf.convert_to_tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.strings.to_number or tf.strings.as_string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use tf.{0}, as in tf.cast(x, tf.{0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the axis of the classes: dim=1 in PyTorch, axis=-1 in TensorFlow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use time.perf_counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use v.assign_add(x), v.assign_sub(x) or v.assign(x) to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use x.shape or tf.shape(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using {} images of the built-in MNIST sample. Download the full set with File &gt; Data sets, or name its folder with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using {} images of the data in use, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from start up to, but not including, stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from the bell curve with this mean and standard deviation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values from the bell curve, drawn again if over two deviations from the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values spread evenly from minval up to, but not including, maxval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views of the tensors, all of the shape that they broadcast to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting times whose mean is scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits until the GPU has finished its work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks several sequences side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighs each cell by how much of the bell curve lies below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighs the features of each sample and adds a bias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighs the features of each sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What calling the module computes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left after dividing, with the sign of the dividend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left after dividing, with the sign of the divisor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each value would go in a sorted vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it was made, save the tensors with safetensors.torch.save_file or np.savez instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the largest value is along an axis, by default the first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the smallest value is along an axis, by default the first axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where values would go in a sorted vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a GPU can be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a change to one array can show in the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a dtype belongs to a family, such as np.floating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a value is of this class, or of one derived from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether all pairs of cells are equal within a tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether all pairs of values are nearly equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an in-place operation may store one dtype in the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether any value is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether at least one cell is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each pair of cells is equal within a tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each pair of values is nearly equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each value has its sign bit set, as -0.0 has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each value is among the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each value is minus infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each value is plus infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every cell is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every size is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether every value is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is a TensorFlow tensor or Variable of any kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it is a single value and no array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether one tensor could have both shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether operations are being recorded for gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether operations run at once, instead of being added to a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether shapes and values are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the dtype can hold negative numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the dtype is a complex one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the dtype is a floating one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the elements lie in memory in row-major order, without gaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the only element is other than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is a PyTorch tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the value is a tensor&apos;s storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether there is a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this copy can use a GPU at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two tensors have the same shape and values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether two tensors have the same shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While training, zeroes cells at random and scales the others up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole numbers from start up to, but without, stop. range(n) counts from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole numbers in [low, high), or with endpoint in [low, high].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole numbers in [low, high).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole numbers with more digits than float64 holds were rounded, first on line {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With at least one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With at least two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words at a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words at xytext about the point xy; with arrowprops, a line joins them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap the message, as in: raise ValueError(&quot;...&quot;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrap the tensor in nn.Parameter(...), or assign it to .data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;cpu&quot; for the processor, or &quot;cuda&quot; for a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write %% for a percent sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write [{}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a = a + b in place of a += b, which makes a new array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a dtype without quotes, such as torch.float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a name such as &apos;red&apos;, a code such as &apos;#ff8000&apos;, or (red, green, blue) from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write all numbers the same way, or choose the decimal mark (--decimal on the command line).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write elif instead of else if.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it in brackets; a tuple of one needs a comma: (5,)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write len(items).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write next(iterator) instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write nn.{}()(input, target)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write np.float32, np.int64, bool or the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write np.random.{}(2, 3), or unpack a shape with *.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write np.{}(({}, {})).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write np.{}([a, b]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write super() without arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write tf.GradientTape(persistent=True).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write tf.random.uniform([3], maxval=10, dtype=tf.int32).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write tf.reverse(x, [0]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the values with a decimal point, as in 1.0, or convert with .float()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write x = x + y in place of x += y, or change a clone().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write: from {} import {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes an array to a .npy file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes each number as a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes values to the places that the index names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeroes a random share of the values and scales the rest up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeroes whole channels at random while training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros in the shape of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros, with the updates added at the given coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>\{} must be followed by the {} hexadecimal digits of a character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>__init__() should return None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>__len__ must not return a negative number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a &apos;{}&apos; cannot be formatted with &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a &apos;{}&apos; cannot be used in a with statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a DataLoader takes a sampler or shuffle=True, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GradientTape that is not persistent gives its gradients only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NumPy array cannot stand left of {} and a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PyTorch tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PyTorch tensor holds numbers, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Session runs the tensors and operations of a graph, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TensorFlow tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TensorFlow tensor cannot be changed once it is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Variable does not support item assignment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Variable needs a known shape, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Variable needs an initial value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a and b are the same number in float32, which keeps about 7 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a batch can hold tensors, arrays, numbers, text, lists and dicts, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a batch cannot hold PIL images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a batch needs at least one sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a class can only derive from classes, not from a &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a class may have at most {} ancestors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a complex number cannot be stored as {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a complex value cannot become a real number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a container of modules cannot hold a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cross product needs 3 values along dim {} of both $1 and $2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a data set can have at most {} steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a device is a torch.device or a name such as &quot;cpu&quot;, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a diagonal runs through two different axes of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dict is made from pairs, but one item has {} part(s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a feed_dict gives tensors their values as numbers, lists or NumPy arrays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a figure holds 1 to {} plots, not {} by {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file cannot hold a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file holds no code, such as a function or a class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a format string cannot mix numbered fields with empty ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a generator expression needs its own parentheses beside other arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a gradient must hold floats, in the shape of its Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a graph&apos;s tensor has no value for Python to look at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a histogram needs at least one bin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson&apos;s code may not write files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lesson&apos;s code may read only the data sets and the files in its own folder, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of bools cannot index a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of tensors can become a tensor only if each has one element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask must be bool, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mask of shape ({}) does not fit the axes of ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix has no norm of order {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix norm needs two axes of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a matrix product needs vectors or matrices, but $1 or $2 is a scalar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a module&apos;s parameters cannot become {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a named tuple may have at most {} fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer TensorDesk saved it, in format {}; this one reads format {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a norm is taken over one axis or two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is too large for float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parameter cannot be in two groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parameter without a default cannot follow one with a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a part of a module needs a name without dots, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a path must be a string, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a percentile lies from 0 to 100, and a quantile from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture of {} x {} pixels is too large to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a placeholder belongs in a graph, but operations are running eagerly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plain number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plus sign does not work on bool values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point is (x, y), so it cannot have {} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a positional argument cannot follow a keyword argument.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a probability must be from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ragged axis cannot be indexed in all rows at once: some may be too short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ragged tensor cannot stand for an ordinary one here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ragged tensor is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range cannot be of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range needs a finite start, end and step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a real number is needed, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a result of shape ({}) cannot be stored in an array of shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scalar tensor has no axis to count or loop over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script may be at most {} MB long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a seed cannot be negative, as {} is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a seed is a whole number, or a list of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a seed lies from 0 to 2**32 - 1, so it cannot be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set changed size while its items were being compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a signature has more than {} parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size cannot be negative, but the shape is ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size cannot be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size or an axis must be a whole number, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse tensor of shape {} needs a vector of values, and a row of {} coordinates for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a standard deviation cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a starred value must be in a list, a tuple or a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stateless seed is a list of two integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a subplot is chosen by rows, columns and its number, or by three digits such as 121.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor ({}) that {} needs for its gradient has been changed in place since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor can have at most {} axes in TensorDesk, and this needs {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor can have at most {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor cannot be made from a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor has no assign: it cannot be changed once it is made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor holds numbers, so a {} cannot be in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor holds one dtype, but these values mix bools and numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor holds one dtype, but these values mix numbers and strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor is made from numbers or lists of numbers, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of {} cannot require grad: gradients need floating point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor of {} values is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor reaches outside its array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor that requires a gradient cannot be resized.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor that requires a gradient cannot hold {} data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor&apos;s elements cannot be set from a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor&apos;s slice needs a step above 0, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tensor&apos;s strides cannot be negative, as {} is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tolerance cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of shape ({}) does not fit a Variable of shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of shape ({}) does not fit a slice of shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value of type {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a window of {} does not fit into the {} pixels that $1 has along that side, with padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a workspace cannot refer to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wrong choice is what the code prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a {} x {} matrix is too large for this decomposition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add_argument() needs the option&apos;s name, such as &apos;--epochs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add_n needs a list of at least one tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add_n needs tensors of one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the tensors of a data set must have the same number of rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all the values of a ragged tensor must lie equally deep in its lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alpha is of a higher kind than the operands, which are {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alpha lies from 0 to 1, so it cannot be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array of {} values is neither true nor false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array without axes has no positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an axis of size {} does not split into {} equal parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an except without a class must come last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image cannot have the shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an image has 2 or 3 axes, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index can have only one ellipsis (...).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index is out of range for an axis of size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index is out of range for the shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index lies outside the shape {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index must be an integer, a slice, ..., tf.newaxis or a scalar integer tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index must hold integers or bools, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an integer cannot be raised to a negative power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an internal error occurred: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand is transposed or adjoint, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an optimiser can change only leaf tensors, and this one was computed from another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an optimiser changes tensors, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an optimiser takes a list of tensors, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and {} more calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arange cannot count in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arange · count in steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arange() cannot count that many values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arange() needs to know where to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arange() needs to know where to stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrays without axes cannot be joined along one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assigning through positions or a mask does not convert {} values to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at line {} of {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at line {} of {}, in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>avg_pool2d needs (channels, height, width), and $1 has {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes must be between 0 and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes must be one integer, or a pair of lists of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axes with the same letter differ in size: {} meets {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis cannot be less than batch_dims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} has size {}, and only an axis of size 1 can be dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} is named twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis {} is out of range for an array of rank {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward has already run through this graph, which then freed its saved values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backward starts from one number, but $1 has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>batch_size must be at least 1, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>begin and size need one number for each of the {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>begin, end and strides must be equally long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beta cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bincount needs a vector of integers from 0 up, and $1 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bins need a finite, rising range, which {} to {} is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bool has only two values to count through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bool · True and False</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes can only be written with ASCII characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes must be from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot assign to this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot assign {} item(s) to a slice of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot choose {} of {} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot convert float NaN to integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot convert float infinity to integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create &apos;{}&apos; objects by calling the class.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot decompose a matrix that contains NaN or infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot draw {} samples from {} choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot feed a value of shape {} to {}, which has shape {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot index with {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot insert at {} in an axis of size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot join $1 ({}) and $2 ({}) along dim {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot join $1 ({}) and $2 ({}): they differ in their number of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot load the CPU kernels: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot multiply $1 ({}) by $2 ({}) as matrices: the inner sizes {} and {} differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot pack tensors of shapes ({}) and ({}) into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot pack {} and {} tensors into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read {}: it needs {} of memory, and TensorDesk may use {} ({} is in use).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot set the attribute &apos;{}&apos; of &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot shuffle a negative number of values, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot stack $1 ({}) and $2 ({}): all must have one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot take a sample of {} from {} item(s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot take {} of the {} values along dim {} of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot unpack a &apos;{}&apos;, which is not iterable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to the folder {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}. {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: a .{} file holds one tensor, and there are {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: a picture of {} x {} pixels is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: the ending of its name does not say which format it should have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: the name {} is already taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write {}: {}: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cat needs at least one tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choice() chooses from a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choices() needs one weight for each item, with a finite total above zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clamp needs a lower bound, an upper bound or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clamp() takes min and max either both as numbers or both as tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class &apos;{}&apos; has no attribute &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class labels must be int64, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comments cannot be an empty string. Write comments=None for no comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>complex · real and imaginary parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>convolve() takes two vectors that are not empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy=False was asked for, but this data cannot become a tensor without a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not convert &apos;{}&apos; to {} on line {}, column {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not convert string to complex: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>could not convert string to float: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covariance needs a matrix with a row for each variable, and $1 has more axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d is for integers. Use .0f to show a float without decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delta must be above 0, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>devices are numbered from 0, so {} is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diag needs a vector or a matrix, but $1 has rank {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dictionary changed size during iteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>diff() needs an array with at least one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim {} is named more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim {} is out of range: it must be from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim {} of $1 is empty, so it has no values to pad with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dims must be a number, or two lists of dims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each dim needs one shift, but there are {} shifts for {} dims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each index must be a list of at most {} coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of betas must be at least 0 and below 1, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>einsum needs floats, int32 or int64, all of one dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty · not filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every cell of $1 must be a probability, from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>except needs an exception class, or a tuple of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exp(x) - 1 for the negative values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exp(x) - 1, precise near zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expand, to the shape of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &apos;{}&apos; here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a comma or {} here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a tf.Variable, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value here, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a {} tensor, but this one is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an indented block after the colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected pairs of a gradient and its Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye · 1 on the diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eye_ is for matrices, and $1 is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fill_ takes one number, and $1 has axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filters must have four axes: height, width, input channels and output channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finfo describes floating dtypes, and {} is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fmt has {} places for values, and a row has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full · all one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generator must be a torch.Generator, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generator raised StopIteration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gradients cannot pass through out=.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>groups must divide in_channels and out_channels, and {} does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high cannot be less than low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hist() takes a vector or a matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iinfo describes integer dtypes, and {} is not one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>iinfo is for integer types, and finfo for floating ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>image {} has a pixel of {}, and pixels are whole numbers from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images must have four axes: batch, height, width and channels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a format, ! must be followed by r, s or a.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index {} is out of bounds for an axis of size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>index {} is out of range for dim {}, whose size is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indexing must be &apos;ij&apos; or &apos;xy&apos;, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indices of shapes ({}) and ({}) cannot be paired up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integer division by zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integers cannot be raised to a negative integer power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>integers cannot be raised to a negative power, since the result is no integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid character {} ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid field &apos;{}&apos; in a format string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid format specifier &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid literal for int() with base {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>islice() takes no negative positions, and a step of 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it answered with error {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has changed since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than the {} axes that a tensor may have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no array called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no column {}: it has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no tensor called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {} tensors, where the model has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a tensor of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds pickled Python objects, as torch.save writes them. They could run code, so they are never opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds pickled Python objects, which could run code and are never opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds records with named fields, which are not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds two entries called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a Git LFS pointer, which only stands for the real file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a TensorDesk workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a damaged zip archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a web page, not data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a zip archive of other files than arrays, such as {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an office document, such as a spreadsheet&apos;s workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: a shape of {} needs {} bytes, and it has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: the data of {} overlaps other data or leaves a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged: {} bytes at its end belong to no tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty: it holds no tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in no format that TensorDesk knows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in the {} format, which TensorDesk does not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is in version {} of the .npy format, and TensorDesk knows 1 to 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a TensorDesk workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a set of labelled images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a whole PNG or JPEG picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not in the {} format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated or damaged: no file can hold its shape, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: a shape of {} needs {} bytes, and it has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: the compressed data ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: the header ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: the list of contents at the end of the zip is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: the picture ends too early.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is truncated: {} should end at byte {} of the data, which has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names {} classes, and a set may have 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent a web page instead of the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it sent more than the file can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it should hold 28 x 28 images, but its shape is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it should hold a list of labels, but its shape is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it starts with a byte-order mark, which is no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its compressed data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its dtype, &apos;{}&apos;, is not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entry {} is damaged: it does not match its size or checksum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entry {} is encrypted, damaged or packed in an unknown way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its entry {} is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its first column holds words, not labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its first column is 0 in every row, so the labels must be in another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header describes {} wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its labels are in column {}, not in the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its parts lie more than {} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its rows have {} cells, not 785.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its table of contents is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its text is not in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its {} is {}, where the model has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>join() needs strings, but item {} is of type &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k cannot be more than the {} known images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k must be from 1 to {}, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys must be str, int, float, bool or None, not {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keywords must be strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label smoothing must be from 0 to 1, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label {} does not fit {} classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels and logits must both be given, in one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>labels and predictions must be vectors of one length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>len() does not work on a graph&apos;s tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} has &apos;{}&apos; in column {}, but the table&apos;s decimal mark is &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} has &apos;{}&apos; in column {}, which holds numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is ambiguous: &apos;{}&apos; could be {} or {}, and no other number shows which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is ambiguous: under a single name, &apos;{}&apos; could be one number with a comma or two numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is too long: the table has {} columns, and this line has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {} is too short: the table has {} columns, and this line has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linspace · evenly spaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loadtxt: the input held no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(1 + exp(x)), a smooth relu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(1 + x), precise near zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log(exp(x) + exp(y)), without overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log_softmax and nll_loss in one: how unlikely the scores make the true classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logits of shape ({}) need one label for each row, but the labels have shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lstsq() needs a matrix a, and one value or row of b for each of its rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mT swaps the last two axes, and $1 has only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>make_grid needs an image or a batch of images, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>math domain error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>math range error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maximum recursion depth exceeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maximum recursion depth exceeded: calls may nest {} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mode must be True or False, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>module &apos;{}&apos; has no attribute &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>momentum must be between 0 and 1, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>multiples must be a list with one count for each of the {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name &apos;{}&apos; is not defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nan cannot become an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ndmin must be 0, 1 or 2, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative shift count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nesterov needs a momentum above 0, and no dampening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU is available: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no Variable has a gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no enclosing function has a variable {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no learning rate was found in the code that is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row of {} has a number in both columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no size in place of -1 makes the shape ({}) hold just the {} elements of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal · any mean and spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal() needs a size when mean and std are both numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal() takes dtype, device and requires_grad only together with a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not all arguments converted during string formatting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not enough arguments for format string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not enough values to unpack (expected {}, got {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>np.array_split allows unequal parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nrow must be at least 1, and padding from 0 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>num cannot be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>num is the number of values, so it cannot be {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>num must be {}, the number of parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>num must be {}, the size of axis {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>object of type &apos;{}&apos; has no len().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on_value, off_value and dtype must agree in dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one image is too few to train on and to test with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one sample has a tensor where another has a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ones · all 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ones_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a leaf can be deep-copied, and $1 is the result of a recorded operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a scalar tensor becomes a Python number, but this one has shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an array without axes converts to a Python number, and this one has the shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an axis of size 1 can be squeezed out, and axis {} has size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only exceptions can be raised, not a &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only mode=&apos;constant&apos; takes a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one size can be -1, but the shape is ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only text can be looked for in a string, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only vectors and matrices can be plotted, not ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ord must be &apos;euclidean&apos;, a positive number or np.inf; &apos;fro&apos; needs two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out must be a tensor, or a tuple with a tensor for each result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory: there is no room for this operation&apos;s working space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of memory: {} more do not fit on {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outside training, batch norm needs a running mean and variance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own_x and own_y must hold as many numbers as each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p must hold {} probabilities that add up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pad needs a pair of amounts for each of the last axes of $1, not {} numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pad_width cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding may be at most half the kernel&apos;s size, so that no window is all padding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>padding=&apos;same&apos; needs a stride of 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paddings must hold a pair [before, after] for each of the {} axes, none negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameters of shape ({}) do not fit the size ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>params and indices must agree in their first {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perm must name each of the {} axes once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>polyfit() needs a vector x, and as many values or rows of y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position {} is outside an axis of size {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position {} is outside the string {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positions must be integers, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ragged tensors joined along an inner axis need equally many rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ragged · uneven rows (TensorFlow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rand · uniform on [0, 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rand_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randint · whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randn · standard normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randn_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random integers need a maxval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range must hold two numbers, the lowest and the highest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range() needs a step that leads from start to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate must be at least 0 and less than 1, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relu, capped at 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requires_grad must be True or False, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reshape, to the shape of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>result_type() needs at least one array or dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>return is outside any function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rot90 needs two different axes of $1 to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round() does not work on a &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>round() takes one number, not an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rounding_mode must be None, &apos;floor&apos; or &apos;trunc&apos;, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>savetxt takes an array of 1 or 2 axes, and this one has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several cells of $1 share one place in memory, so it cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape must have {} sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sizes and axes are given as one integer or a flat list of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slice step cannot be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse tensors can be added only if they hold numbers and agree in shape and dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sparse · mostly 0 (TensorFlow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start must be two numbers, w and b, such as 1,0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std must be above 0: it is how far the numbers spread around the mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std must not be 0, since Normalize divides by it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps of {} lead from {} away from {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steps of {} never lead from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>string · texts (TensorFlow)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>substring not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum() cannot add strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>super() without arguments works only inside a method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>super({0}, ...) needs an instance of {0}, not of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t() is for matrices, and $1 has {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take_along_dim needs $1 and $2 to have the same number of axes, at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor_split allows pieces of different sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensordesk-cli run can run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensordesk-cli runs scripts and experiments without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text and bytes cannot be joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.Tensor is the class of tensors, and does not make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.cast does not convert between strings and numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.concat needs a list of tensors that have at least one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.concat needs tensors of one rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.constant needs values, and a graph&apos;s tensor has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.constant takes plain data, but this list holds tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.contrib was removed in TensorFlow 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.fill repeats a single value, not a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.gradients takes the tensors and Variables of a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.gradients works only in a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.reverse takes a list of axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.roll needs one shift for each axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.slice cannot begin at a negative position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tf.where takes both x and y, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that makes {} steps, and a run may have {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the CUDA module failed to start: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the English lesson has no such block in this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver failed to start, with error {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it supports CUDA {}.{}, and this build needs CUDA {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Variable {} has no value yet in this Session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer fails one of the exercise&apos;s checks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the argument {} must be given, and a script has no command line here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the argument {} of {}() is not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arguments of zip() have different lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the attribute &apos;{}&apos; of &apos;{}&apos; objects is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axes of $1 and $2 to be summed over must pair up with equal sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the axes of $1 that are both called {} differ in size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the base must be from 2 to 36, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bias $1 ({}) does not fit the product ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bias $1 needs one value for each of the {} filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bias must be a vector as long as the last axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bounds must broadcast to the shape of the tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the braces in this format string are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in MNIST sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bytes along the last axis of $1 do not divide into {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the chance of dropping must be between 0 and 1, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the checksum of what it sent is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the computer has no memory left for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the condition $1 must be bool, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data set is empty, so there is nothing to shuffle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data set&apos;s data must stay a uint8 tensor of grey images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default dtype must be a floating one, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default graph cannot be reset inside a graph&apos;s or a Session&apos;s scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default type must be a floating one such as torch.DoubleTensor, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the degree cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device reported a failure: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edges of bins must be a rising vector of two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edges of the bins must be a vector of at least two rising numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the elements of $1 do not lie in memory in an order that the shape ({}) can show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the equation names {} operands, but there are {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise has no “--- wrong” answer to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the experiment&apos;s script has no line that sets {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fill character must be exactly one character long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the filters expect images of {} channels, but $1 ({}) has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first argument must be a single number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first dim to flatten, {}, comes after the last, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format &apos;{}&apos; is for one number, and $1 is a tensor with axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grad of $1 must have its shape, dtype and device, and $2 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gradient $2 ({}) must have the shape of $1 ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the graph has gone since Export was chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the images of $1 have no pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the index $2 ({}) does not fit $1 ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the indices are repeated or not in row-major order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the indices need as many axes as the array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kernel&apos;s size, the stride and the dilation must each be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the keyword argument &apos;{}&apos; is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label of image {} is {}, which is out of range: labels are whole numbers from 0 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label of image {} is {}, which is out of range: labels go from 0 to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the least length cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the length must not be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lengths must add up to the {} samples, or be fractions that add up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the limits of an axis cannot be NaN or infinite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the line ends where a value is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lists are nested more than {} deep, the most axes that a tensor can have in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the local variable &apos;{}&apos; is used before it has a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lower bound {} lies above the upper, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask $2 ({}) must have the shape of the axes of $1 that it covers ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module {} is not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nested lists are ragged: the first item at this depth has the shape ({}), but a later one has ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the network&apos;s scores are not numbers any more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of bins must be at least 1, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of columns changed from {} to {} on line {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of pieces must be at least 1, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of repeats cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of results depends on a size that is not known yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of steps cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the optimiser was given no parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the optimiser&apos;s {} no longer fits its parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order of a difference cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order p of a distance cannot be negative, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the outputs were not computed from $1, so it has no gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter $1 no longer has the shape of its gradient or state, $2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the part “--- {}” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is truncated or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the placeholder {} was not given a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plots of this grid are numbered from 1 to {}, so there is no {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the predictions $1 ({}) and the targets $2 ({}) must have one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probability of dropping must be from 0 to 1, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the question&apos;s code prints this instead:
{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quotation mark on line {} is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range of a histogram is two finite numbers, the lower one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rate must be above 0, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result ({}) does not fit into $1 ({}), which keeps its shape when changed in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is too large for a float.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is {}, which cannot be stored in $1, a tensor of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result would have too many elements to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result&apos;s letter {} must stand there once, and also in an operand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows must follow one another and hold all {} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows of $1 have {} values and those of $2 have {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows of a ragged tensor are described by a vector of integers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the samples of a batch must be equally long, not {} and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the saved optimiser had other groups of parameters than this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scale cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scores $1 ({}) need labels of shape ({}), but $2 is ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the seed is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape ({}) has too many elements to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shape must be a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shapes ({}) and ({}) do not broadcast together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shapes do not broadcast together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of a figure is (width, height) in inches, both above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of a piece must be at least 1, but it is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sizes add up to {}, but $1 has {} along dim {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution fails: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sorted array must have exactly one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source ends after a line-joining backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source has a NUL byte in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source is not valid UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start, limit and delta of a range must be single numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state of a random generator is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state_dict does not fit {}: it lacks {} and has the unknown {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the statement should end before {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step of a range cannot be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step of a range must not be zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step of a slice cannot be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step of arange() cannot be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the step selects {}, which its code does not make.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is empty: it has no rows of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the third argument of pow() cannot be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time to sleep must not be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the values $1 ({}) do not fit the chosen cells ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the values $2 ({}) do not fit the cells of $1 ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights $1 must be a vector, or a matrix with one set in each row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights $1 must be finite, not negative, and not all 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights add up to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the weights need the shape of the array, or the size of the axis that is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width or precision in this format is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the workspace holds no network that reads digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {} result cannot be stored in an array of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no colours for a colorbar to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are two fields named {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are two parameters named {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} gradients for {} Variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} outputs, but {} gradients for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are {} ticks but {} labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is an invisible character ({}) here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no GPU:{} to copy this tensor to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no Session to run this in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no axis {}: a scalar has no axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no axis {}: the axes here are 0 to {}, or {} to -1 from the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no character with this number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no cuda:{}; TensorDesk uses one GPU, which is cuda:0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no device {}: TensorDesk uses one GPU, cuda:0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no exception to raise again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no experiment called &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no folder {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no gain for a nonlinearity called &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no integer from {} up to, but not including, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no kind of device called &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no matrix norm called &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no range of {} from {} up to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no variable called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no whole number from {} up to, but not including, {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these axes belong to a figure that has been shown or closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these base classes cannot be put in a consistent order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these cells belong to a leaf that requires grad, so they cannot be changed in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these indices need updates of shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these lists are nested more than {} deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these operands do not fit: ragged rows must be equally long, or meet an axis of size 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these sizes and strides leave the {} elements that $1 stores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this Session is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this answer should fail, but it passes:
{}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this array cannot be made without a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this array runs backwards through its memory, which a tensor cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this block cannot have a part called “{}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this closing brace has no partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this code is marked “fails”, but it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this copy of TensorDesk was built without CUDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this data set repeats without end, so it has no length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this expression chains more than {} operations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file holds only tensors under names, but {} is a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format does not apply to a value of type &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format string has a &apos;{}&apos; without its partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format string has an unknown letter after a %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this format string needs more than the {} value(s) given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this generator is already running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this integer does not fit in 64 bits, which is TensorDesk&apos;s limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is nested more than {} levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid {} text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this layer normalises ({}), which must be its weights&apos; shape and end that of $1 ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this layer normalises {} features, but the second axis of $1 ({}) has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this layer takes {} features, but the last axis of $1 ({}) has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line mixes tabs and spaces differently from the lines above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line&apos;s indentation matches none of the lines above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this mode of pad needs one or two axes of $1 before the padded ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs an id of its own, in small letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs {} of memory, and TensorDesk may use {} ({} is in use).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this operation is not implemented for {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run cannot be continued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this script counts no steps, so it cannot be changed while it runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this shape has no known rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this string has no closing {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this switches gradients for a `with` block, or decorates one function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this system cannot convert text from {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this takes one statement, without a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this tape is already recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this tape is not recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this tensor belongs to a graph and has no value yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this tensor is {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this transform takes a PIL image or a NumPy array, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this try needs an except or a finally block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value is nested more than {} levels deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this would print {}, and TensorDesk prints at most {} at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this {} closes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this {} does not match the open {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this {} follows no statement that it could belong to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this {} is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tolerances must not be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too few values have any chance, to choose without replacement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many indices: {} for the {} axes of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many values to unpack (expected {})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transpose needs each of the array&apos;s {} axes once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected indent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unhashable type: &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform values need a finite, rising range, which {} to {} is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform · between two bounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>usecols asks for column {}, and line {} has only {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation must leave some of the {} training images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value_rowids must not fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view, to the shape of another tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view_as_complex needs a last axis of size 2, and no gradient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where needs a bool condition, and $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where() takes both x and y, or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while training, batch norm needs more than one value for each feature of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>windows of {} at steps of {} do not fit the {} cells along dim {} of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with ord and no dim, norm needs 1 or 2 axes, and $1 has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write code that makes {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x ({} x {}) and y ({} x {}) do not pair up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x / (1 + abs(x)).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x / (1 + |x|), which lies between -1 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x / y, but 0 where y is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x has {} values and y has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x times sigmoid(x).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x where the condition holds and y elsewhere; alone, the positions where it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x where the condition holds and y elsewhere; without them, the positions where it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y_true and y_pred must have one shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y_true must have one class number for each row of y_pred.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yield is outside any function.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero cannot be raised to a negative power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zeros · all 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zeros_like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no file called {1} or {1}.gz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must lie between -{1} and {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{1} must be greater than {0}: the numbers start at {0} and stop before {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} A .{} file can hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} already means something in Python. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} axes cannot move to {} places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} belongs to another graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be below 0, as {} is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be cut into {} equal pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot be the name of a named tuple or of its field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot become a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot hold &apos;{}&apos; before nn.Module has been set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot hold all the numbers from {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot take $1, which has {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cannot work on $1, whose dtype is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} cells from position {} do not lie within the {} along dim {} of $1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} changes one value at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not convert $1, which is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not fit in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not fit {} and became {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not fit {}, which holds {} to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not hold for every value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not say how to get a sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not take {} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} does not work on {} values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} draws floating-point values, so it cannot give {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} draws fractions, which {} cannot hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} figures are open at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} filters cannot form {} equal groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} gives {} in {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has dtype {}, and {} is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no forward method, so it cannot be called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has no setting called &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has shape {}, and {} is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has since been changed in place, by a loop, a function or an optimiser. This is how it was first made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the dtype {}, which is not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has the id {}, as an earlier lesson does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} axes, so it has no axis {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} field(s), but got {} value(s).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} items, and {} are wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} steps, and the English lesson has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} values, and code can usefully hold {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} values, but needs one or {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} has {} values, which does not suit an image of {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds complex numbers, which do not lie along one axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds no lesson. A lesson&apos;s file name ends in .md.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds no tensor of numbers, so it has no cells to follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds values beyond 1e150, which are too large to plot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds {} images, but {} holds {} labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} holds {}, which has no value {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} index out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} indices must be integers or slices, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a class: make the loss first, then call it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a keyword, so it cannot be used as a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a second name for {}, which is not defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is a {}, not a tensor of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is bfloat16, which NumPy lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is empty, so there is nothing to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is for weights with at least two axes, and $1 has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is in lesson format {}, and this TensorDesk reads formats up to {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is left out: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is none of True, False, 1 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a NumPy dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a Python file: only .py files can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a TensorFlow dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a file in the archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a number that fits {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a table: it must have two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a valid number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not in this Session&apos;s graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not in {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not supported in TensorDesk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is not the name of a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is outside any loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is over 1 MB, which is too large for a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is over 1 MB, which is too much for the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is too large for an integer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is used before this {} line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is written only for PyTorch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {} in the state_dict but {} in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, and {} is wanted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} is {}, which does not fit {} and became {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} keeps its values, but not the gradient graph that led to them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} limits are needed here, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} missing values became NaN. Columns with gaps: {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a number from {} to {}, such as {}, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a number, such as 2 or -0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a tensor, not a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a whole number from {} to {}, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be between 0 and {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be one number or {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be one number, [height, width] or [1, height, width, 1].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must be one of {}, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must begin with its format, id and title, between two lines of ---.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must return {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} must start a new line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs (batch x channels x height x width), or that without the batch, but $1 is ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs (batch, channels, length), and $1 has {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a Variable of numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a square matrix, but $1 is ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a tensor of rank {} or more, but $1 has rank {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a tensor of rank {}, but $1 has rank {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a vector of positions, and $1 has {} axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs a vector.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs an order, and the complex numbers of $1 have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs at least one tensor, but the list is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs at least one value to choose from, but $1 has none there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs at least {} axes, and $1 has {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs float32 or float64, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs floating-point values, but $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs int64 positions, and $1 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs matrices, which have at least two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs one dtype, but $1 is {} and $2 is {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} needs operands of one dtype, but got {} and {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} requires gradients, so the change is made under torch.no_grad(), which keeps it out of the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} sizes need as many strides, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes bool values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes one axis, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes one image, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} takes {} operands, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} values cannot become {} without a cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} values cannot fill the shape ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} values do not fill the shape {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} values have no smallest or largest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} was written as safetensors, since TensorDesk never pickles. In PyTorch itself, read it with safetensors.torch.load_file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} {} of the {} cells differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{} × {} values do not fit: from this cell on there is room for {} × {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() does not describe {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() got an unexpected keyword argument &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() got multiple values for the argument &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() got no items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() has no answer where there are no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() has nothing to choose from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() is missing the argument &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() is not defined for negative numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() is not defined for this value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs a GPU as its device, not the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs a class or a tuple of classes, not &apos;{}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs a matrix, not ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs a size of 1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs a square matrix, not ({}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs an array with at least two axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs at least one array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() needs tensors, but item {} is a {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() reads a parameter {} that its signature lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes at most {} positional argument(s), but got {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes each size as an argument of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes integers, or one tuple of integers, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes its arrays as one list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes its sizes as one tuple.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes keepdim only together with a dim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes no arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes one iterable, or several values without a default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes unbiased or correction, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() takes vectors and matrices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}() was given its sizes twice, by position and by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}(): {} must be an integer or a tuple of integers, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}(): {} must be one of {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}(): {} must be {}, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: a dialect&apos;s section is still open. Close it with :::.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: the dialects are torch and tf, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: the lesson has no step. Each begins with “## ” and a title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: this block is never closed with {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: this comes before the first step, which begins with “## ”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: {}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: “key: value” is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}, line {}: “needs” takes the numbers of earlier steps, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}.{} is code, which a saved workspace does not hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: an id has only small letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the solution makes no variable called {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}: the step “{}” lacks the block at line {} of the English lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{}= does not work on a Variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“answer:” must name the variables that are checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“tolerance:” takes a number such as 0.01, not {}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{}” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{}” is not the address of a mirror.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{}” is not valid.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::AxisBar</name>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index along dim %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim %1 at</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::AxisLabelButton</name>
    <message>
        <source>batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call the axes batch, height, width or channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dim %1 (size %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a height, a width and 3 or 4 channels,
Picture shows colour images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::BitsPicture</name>
    <message>
        <source>sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mantissa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits of the selected element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real part: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imaginary part: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::CellActions</name>
    <message>
        <source>New value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ClassifierView</name>
    <message>
        <source>Draw a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your drawing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Classroom</name>
    <message>
        <source>en</source>
        <comment>The name of the folder that holds this language&apos;s lessons</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::CodeInput</name>
    <message>
        <source>Console input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the punctuation and run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not run yet. Read it, then press Enter to run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type Python here, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running %1. “Show the code” on the Train page opens it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. What it had done is kept; Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter runs it all. Shift+Enter adds a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not run yet. Ctrl+Enter runs it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::CoursePage</name>
    <message>
        <source>From %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The built-in course</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn tensors by looking at them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have finished %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short lessons that run beside the workbench. The code in them is real PyTorch or TensorFlow, so what you learn here carries over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue the puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue lesson %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start lesson %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DataBrowser</name>
    <message>
        <source>Row %1, column %2 is %3. Divided by 255, that is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images of the data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an image to see its numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-hot labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an image to see its label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no such images. Choose another split or label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: images %2, labels %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 is 1 if the image shows %2, and else 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1 of the test file, label %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image %1 of the training file, label %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images in this batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images in this split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DataChoiceBar</name>
    <message>
        <source>In batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many of the first training images are for validation. A network&apos;s “Validation images” setting makes the same split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model learns from these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held out from training, to compare settings and to notice overfitting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never trained on, so they tell how the model does on new images.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DataChooser</name>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder of a data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in MNIST sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download, or choose a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 training + %2 test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random points: y = 3x + 4, plus noise from [0, 1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DataSetsDialog</name>
    <message>
        <source>Data sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty for the public mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in MNIST sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5,000 digits, quick to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>28 × 28 images as IDX files, mnist.npz, or CSV with the label first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror to download from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder of a data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of a data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. The files that arrived whole are kept for next time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In use: %1, with %2 training and %3 test images in %4 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the built-in sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DevicePicker</name>
    <message>
        <source>Looking for a GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the form makes new tensors, and where experiments run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time the CPU against the GPU…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DistributionsPage</name>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Document</name>
    <message>
        <source>Autosave has failed, so save your work yourself: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written to, so settings, recent files and lesson progress will not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written to, so there is no autosave. Use File &gt; Save to keep your work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DocumentMenu</name>
    <message>
        <source>TensorDesk workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;cover unsaved work…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;history again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorDesk ended before your work was saved.
There is an autosave from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the file: %1. File &gt; Run history again brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, except for the following. After opening the file, File &gt; Run history again brings them back.
  %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DrawControls</name>
    <message>
        <source>Theory curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many bars span the axis. Whole numbers get one bar each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed always gives the same numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws with the next seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a density, the bars&apos; areas add up to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the scatter shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter two draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter against itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter against index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DrawPanel</name>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a digit from a PNG or JPEG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a picture of a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 28 × 28 pixels that the model receives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As MNIST was prepared: ink bright on dark, fitted into 20 × 20, and centred by its mass in 28 × 28</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← the model gets this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model: press Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing drawn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::DrawingCanvas</name>
    <message>
        <source>Canvas for a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw with the mouse, or move the pen with the arrow keys and lower or lift it with Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ExerciseCard</name>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This runs first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs your code in the workspace, so that you can look at what it makes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries your code on fresh inputs (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your code ends in an error. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was tried on:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History as Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::FactsRow</name>
    <message>
        <source>shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These cells hold 0 here. In the real framework they hold whatever was in the memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation, dividing by one less than the count, as torch.std does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The statistics are those of the finite cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::FiguresPanel</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures drawn with plt appear here. Try this in the console:
plt.hist(torch.randn(1000)); plt.show()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest %1 figures are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::FitPlot</name>
    <message>
        <source>Fitted line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws how far each point lies from the line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points can be edited while there are fewer than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last point must stay: a line needs something to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line y = w x + b
moves to the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least squares</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::FoldingTabs</name>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::FoundTensorList</name>
    <message>
        <source>The tensors in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name (double-click to change)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dtype</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::GradientsView</name>
    <message>
        <source>No recorded result was computed from %1. Record one with a tape, as in
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been computed from %1 yet. Compute a result, as in
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not part of a gradient graph. Start one from a tensor that requires grad, as in
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the next gradient back. No variable changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 operations are shown. %2 earlier ones, and their gradients, are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %1 inputs of an operation are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Step to follow the gradients back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the tape recorded on the way to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph of %1, with the values last fed and the Variables as they are now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operations that made %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives %2 from the operations that came after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backward pass starts at %1, whose gradient by itself is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backward pass starts at %1 with %2, as it does for its sum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>placeholder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes another gradient back to %2, where it adds to what came before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes a gradient back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes %3 back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes %3 back to %2, where it adds up: %4 + %3 = %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.grad now holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::GraphCanvas</name>
    <message>
        <source>Gradient graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grad</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ImageAxes</name>
    <message>
        <source>dim %1 at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ImportDialog</name>
    <message>
        <source>Further notices: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks usually compute in float32.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1 tensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One tensor: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table that cannot be read yet. Correct the choices below, or the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table. Rows: %1. Columns: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long table, of which this is the start. Columns: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment is under way. Stop it, or let it finish, and then import.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Importer</name>
    <message>
        <source>Import a table, an array or a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LayersTable</name>
    <message>
        <source>Layers of the network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start or Step to build the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with biases</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LessonPanel</name>
    <message>
        <source>‹ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to any step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress through the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson %1 · step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson is in %1 only.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LessonRunner</name>
    <message>
        <source>The step&apos;s code, which you can edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo my edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant to fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LessonsMenu</name>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;report to hand in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a folder of lessons…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the folder &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset &amp;progress…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget your name, your answers, and which lessons you have started and finished?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LossPlot</name>
    <message>
        <source>Loss plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss says how wrong
the model is. Press Start
and watch it fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smoothed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::LossSurface</name>
    <message>
        <source>Loss surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w, standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b, standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss for every w and b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>least squares</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::MadeView</name>
    <message>
        <source>Typed line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the last line typed, whose result has no name, instead of the variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one index for each axis, such as 500, 12, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell, or use the arrow keys. Scroll a grid to see its other cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a cell, or use the arrow keys, to see what made it or what it feeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grid has that cell. Give one index for each axis, counting from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the typed line was worked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How %1 was made</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::MainWindow</name>
    <message>
        <source>The framework in which forms, lessons and experiments write their code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has no view called %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data folder of last time cannot be read, so the built-in sample is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New tensor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Python file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Python file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data sets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undid a statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo statement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redid a statement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the panels&apos; sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About TensorDesk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::MemoryView</name>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other variable shares it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indices of the selected element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in bytes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape %1 · strides %2 · offset %3 · %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not contiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The storage holds %1 × %2 (%3 bytes).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow keeps its layout hidden; this is TensorDesk&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position %1 is not part of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies at %2, and was never written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::MistakeList</name>
    <message>
        <source>Notes on likely mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss this note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::NeighbourView</name>
    <message>
        <source>Each tested digit beside its nearest neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asked[%1] shows %2, and its neighbours say %3. The nearest, on its right, is known[%4]. Click to see them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, then its neighbours, nearest first. Beside each, bright where the two differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>known[%1] is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 distance %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the votes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest neighbours and their differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start. Then click a tested digit or draw one, to see its nearest neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit and neighbour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>images tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of digits
read right so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::NetworkView</name>
    <message>
        <source>Tested images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test_images[%1] shows %2, and the network says %3. Click to see its activations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross-entropy loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations as pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start. Then draw a digit or click a mistake, and follow it through the layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many unseen
digits it reads right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test, used for validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::NewTensorForm</name>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same random numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trainable: gradients are worked out for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill it with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces your variable %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview returns once the form is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An experiment is under way. Let it finish, or press Stop.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::OperationCard</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces your variable %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many cells for a preview, but it can be applied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::OperationFields</name>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names with commas between them, or a list&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a variable, or type a number or a list of numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::OperationPicker</name>
    <message>
        <source>Cell by cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along an axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshaping, picking and joining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Products and matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operation has those words. Try fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by name, symbol or what it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::OwnLoopForm</name>
    <message>
        <source>Names of variables that hold one number, with commas between them. They are watched inside functions too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be changed here while your loop runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the name of a variable. Assign it to one, and watch that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To change it here, keep your optimiser, or a number called lr, in a global variable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter changes it in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed. The plot marks the step.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::OwnLoopView</name>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a loop in the console.
Each value that it gives to a watched
variable is drawn here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PageStack</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distributions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Panels</name>
    <message>
        <source>&amp;Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson &amp;panel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PictureView</name>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1 into %2 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>width, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height, %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PlotPane</name>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV of the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size and resolution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PlotSizeDialog</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size and resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots per inch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format is sharp at any size. The resolution applies to a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels are too many. Choose a lower resolution, or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PointsChooser</name>
    <message>
        <source>Any tensor with rows and columns is offered here. Import a table to fit your own data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out for an empty cell: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses %1 rows, evenly spread.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PreviewModel</name>
    <message>
        <source>numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text, as codes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::PrintView</name>
    <message>
        <source>As printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As Python prints it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TorchSharp: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Significant digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(It goes on, but only this much is shown.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as printed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::QuestionCard</name>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>▶ Run it and see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does this print?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this one. Try another, or run the code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::RegressionView</name>
    <message>
        <source>loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot of w and b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click adds a point; right click removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to choose where to start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w and b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>w (slope)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b (intercept)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sum of absolute errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean squared error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares, dashed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares needs two different x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standardised value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step nudges
w and b downhill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ReportDialog</name>
    <message>
        <source>A report to hand in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds your answers and attempts, the hints and solutions that you revealed, the plots that the lessons drew, and this workspace&apos;s training runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your name, so that your teacher knows whose report it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ResultPreview</name>
    <message>
        <source>Preview of the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First of %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::RunBar</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear earlier runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one step, then pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the run, and keeps what it has done so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes back to the beginning. The run stays on the plot as an earlier one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the step before this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on from where this run ended, instead of starting again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::SamplerCard</name>
    <message>
        <source>(theory %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>std</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or infinite, and left out: %1 of %2 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every value is %1, so there is only one bar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many whole numbers for a bar each: a bar holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampler %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rand · uniform on [0, 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randn · standard normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>randint · whole numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uniform(a, b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal(mean, std)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the code below, which puts these very numbers in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · from the workspace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ScriptDialog</name>
    <message>
        <source>… Copy and Export hold all of the numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export script and data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder for the script and its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This script repeats the run, with what you changed on the way. It also runs in the real framework.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start runs exactly this script, with your settings at the top. It also runs in the real framework.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That folder already has a %1. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written to %1. In that folder, run: python %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run as a script with its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python script</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::SettingsCard</name>
    <message>
        <source>Show the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse the data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the experiment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::SettingsForm</name>
    <message>
        <source>In the code: %1. During a run, type a new value and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the code: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::StatusLine</name>
    <message>
        <source>■ Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the code that is running (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::StepBar</name>
    <message>
        <source>Previous sub-expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous sub-expression ( [ )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sub-expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sub-expression ( ] )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sub-expression and its shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line that made it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::StepCanvas</name>
    <message>
        <source>Operands and result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::StepSheet</name>
    <message>
        <source>Step that is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Step. Each step&apos;s gradient and update are written out here, and Back returns to earlier ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start: w = %1, b = %2, and the loss is %3. Press Step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earliest step that is remembered: w = %1, b = %2, and the loss is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, in standardised units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss: %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::StorageStrip</name>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and Right move through the storage. Up and Down move through the tensor&apos;s elements in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TablePane</name>
    <message>
        <source>The first line names the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the selected column as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: 1.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma: 1,5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as ? or -999</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also means missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TaskCard</name>
    <message>
        <source>✓ Solved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TensorExports</name>
    <message>
        <source>NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safetensors file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table with a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format holds only a full grid of numbers, which %1 is not. Code can hold it, and so can a saved workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as .%1 instead…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export anyway…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1 as code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TensorPreview</name>
    <message>
        <source>%1 cells are too many for a preview, but the tensor can be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of a corner: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TensorView</name>
    <message>
        <source>How it was made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TensorsPage</name>
    <message>
        <source>PyTorch tensor, trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow variable, trainable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TensorFlow tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make one with the form, or type a line in the console below, such as
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tensor to show yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no cells, because one of its axes has size 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it holds is listed under it in the Workspace. Click one to open it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TimingDialog</name>
    <message>
        <source>Only the CPU was timed. No GPU can be used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: counting the transfer, the CPU is still ahead at the largest size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: counting the transfer, the GPU is ahead from size %2 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU against GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long it takes to multiply two square matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring %1 × %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows and columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No times yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU with transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transfer there and back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::TrainPage</name>
    <message>
        <source>Returning to where the run ended…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going on from where the run ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed from the next step on. The plot marks it, and the code keeps it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop or Reset unlocks the settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this run to go on to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots the watched variables of the code that you run in the console.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run diverged. Lower the learning rate and press Start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished. The results are in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. What it had reached is in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot change during a run. Press Stop or Reset first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Transcript</name>
    <message>
        <source>Console output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> … (cut short)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>... and %1 more lines</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ValuesGrid</name>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::ValuesView</name>
    <message>
        <source>Part of the complex numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imaginary part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row has its own length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dotted cells are not stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to make a slice. Double-click to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = %2, not stored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::VariableDelegate</name>
    <message>
        <source>%1 × ragged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sparse</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::VariableMenu</name>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as a new tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cast to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::VerdictPanels</name>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start to see which digits are taken for which. A click on a cell opens its images.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the other images again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true %1, predicted %2 ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True %1, predicted %2: %3 of the images. Click to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true ↓  predicted →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start. The tested images appear here; a mistake is marked true → predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No image falls in this cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes so far.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::WeightsPanel</name>
    <message>
        <source>Weights as pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start to watch the weights take shape, or load saved ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load weights…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safetensors file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::Worker</name>
    <message>
        <source>An experiment is under way. Let it finish, or press Stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Too much output to show: some is left out here.)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::WorkingStrip</name>
    <message>
        <source>Arithmetic of the cell</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::WorkspacePanel</name>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your tensors will be listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ New tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table, an array or a picture. You can also drop a file on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename, duplicate, cast, copy, paste or delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>td::plots::PlotNavigator</name>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
