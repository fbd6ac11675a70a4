#include "engine/script/syntax/csharp/Spellings.h"

#include <fmt/core.h>

namespace td::script {
namespace {

constexpr std::string_view plainCSharp = "C#";
constexpr std::string_view torchSharp = "TorchSharp";
constexpr std::string_view tensorFlowSharp = "TensorFlowSharp";

constexpr CSharpSpelling spellingTable[] = {
    {plainCSharp, "var", "var x = 1;", "x = 1"},
    {plainCSharp, "new", "new float[] { 1, 2, 3 }", "[1.0, 2.0, 3.0]"},
    {plainCSharp, "[,]", "new int[,] { { 1, 2 }, { 3, 4 } }", "[[1, 2], [3, 4]]"},
    {plainCSharp, "Console.WriteLine", "Console.WriteLine($\"x = {x}\");", "print(f\"x = {x}\")"},
    {plainCSharp, "for (", "for (int i = 0; i < n; i++)", "for i in range(n):"},
    {plainCSharp, "foreach", "foreach (var x in items)", "for x in items:"},
    {plainCSharp, "true", "true, false, null", "True, False, None"},

    {torchSharp, "TorchSharp", "using TorchSharp;", "import torch"},
    {torchSharp, "from_array", "torch.from_array(values)", "torch.tensor(values)"},
    {torchSharp, ".print", "t.print()", "print(t)"},
    {torchSharp, "style:", "t.print(style: TensorStringStyle.Numpy)",
     "print(t)  # the Print view offers the five styles"},
    {torchSharp, "ScalarType", "dtype: ScalarType.Float32", "dtype=torch.float32"},
    {torchSharp, "ScalarType.Byte", "ScalarType.Byte", "torch.uint8"},
    {torchSharp, "ComplexFloat32", "ScalarType.ComplexFloat32", "torch.complex64"},
    {torchSharp, "ComplexFloat64", "ScalarType.ComplexFloat64", "torch.complex128"},
    {torchSharp, ".to_type", "t.to_type(ScalarType.Int64)", "t.to(torch.int64)"},
    {torchSharp, "DeviceType", "new Device(DeviceType.CUDA)", "torch.device(\"cuda\")"},
    {torchSharp, "stop:", "torch.arange(start: 0, stop: 10, step: 2)", "torch.arange(start=0, end=10, step=2)"},
    {torchSharp, "dim:", "t.sum(dim: 0)", "t.sum(dim=0)"},
    {torchSharp, "requires_grad:", "torch.ones(3, requires_grad: true)", "torch.ones(3, requires_grad=True)"},
    {torchSharp, "..", "a[0..2]", "a[0:2]"},
    {torchSharp, "[^", "a[^1]", "a[-1]"},
    {torchSharp, "TensorIndex", "a[TensorIndex.Colon, TensorIndex.Single(1)]", "a[:, 1]"},
    {torchSharp, ".Values", "torch.sort(t).Values", "torch.sort(t).values"},
    {torchSharp, ".Indices", "torch.sort(t).Indices", "torch.sort(t).indices"},
    {torchSharp, ".item<", "t.item<float>()", "t.item()"},
    {torchSharp, ".data<", "t.data<float>().ToArray()", "t.flatten().tolist()"},

    {tensorFlowSharp, "using TensorFlow", "using TensorFlow;", "import tensorflow as tf"},
    {tensorFlowSharp, "TFTensor", "new TFTensor(values)", "tf.constant(values)"},
    {tensorFlowSharp, "TFDataType", "TFDataType.Float, TFDataType.Double", "tf.float32, tf.float64"},
    {tensorFlowSharp, "TFShape", "new TFShape(-1, 784)", "[None, 784]"},
    {tensorFlowSharp, "TFGraph", "var g = new TFGraph();", "tf.compat.v1.disable_eager_execution()"},
    {tensorFlowSharp, ".Placeholder", "g.Placeholder(TFDataType.Float)", "tf.compat.v1.placeholder(tf.float32)"},
    {tensorFlowSharp, ".VariableV2", "g.VariableV2(TFShape.Scalar, TFDataType.Float)", "tf.Variable(0.0)"},
    {tensorFlowSharp, ".Const", "g.Const(2.0f)", "tf.constant(2.0)"},
    {tensorFlowSharp, ".Assign", "g.Assign(w, value)", "w.assign(value)"},
    {tensorFlowSharp, ".AssignSub", "g.AssignSub(w, step)", "w.assign_sub(step)"},
    {tensorFlowSharp, ".Add", "g.Add(a, b)", "a + b"},
    {tensorFlowSharp, ".Sub", "g.Sub(a, b)", "a - b"},
    {tensorFlowSharp, ".Mul", "g.Mul(a, b)", "a * b"},
    {tensorFlowSharp, ".Div", "g.Div(a, b)", "a / b"},
    {tensorFlowSharp, ".MatMul", "g.MatMul(a, b)", "a @ b"},
    {tensorFlowSharp, ".Abs", "g.Abs(x)", "tf.abs(x)"},
    {tensorFlowSharp, ".ReduceSum", "g.ReduceSum(x, g.Const(1))", "tf.reduce_sum(x, axis=1)"},
    {tensorFlowSharp, ".ReduceMean", "g.ReduceMean(x)", "tf.reduce_mean(x)"},
    {tensorFlowSharp, ".ArgMin", "g.ArgMin(x, g.Const(0))", "tf.argmin(x, axis=0)"},
    {tensorFlowSharp, ".ArgMax", "g.ArgMax(x, g.Const(0))", "tf.argmax(x, axis=0)"},
    {tensorFlowSharp, ".AddGradients", "g.AddGradients(new[] { loss }, new[] { w, b })", "tf.gradients(loss, [w, b])"},
    {tensorFlowSharp, "TFSession", "var session = new TFSession(g);", "session = tf.compat.v1.Session()"},
    {tensorFlowSharp, ".GetRunner", "session.GetRunner()",
     "session.run(...)  # one call takes all the inputs and fetches"},
    {tensorFlowSharp, ".AddInput", "runner.AddInput(x, values)", "session.run(y, feed_dict={x: values})"},
    {tensorFlowSharp, ".AddTarget", "runner.AddTarget(step.Operation)", "session.run(step)"},
    {tensorFlowSharp, ".Fetch", "runner.Fetch(y, loss)", "session.run([y, loss])"},
    {tensorFlowSharp, ".Run", "runner.Run(y)", "session.run(y)"},
    {tensorFlowSharp, ".GetValue", "runner.Run(y).GetValue()", "session.run(y)  # already a NumPy value"},
};

} // namespace

std::span<const CSharpSpelling> csharpSpellings() {
    return spellingTable;
}

std::string csharpSpellingsAsMarkdown() {
    std::string markdown;
    std::string_view library;
    for (const CSharpSpelling& spelling : spellingTable) {
        if (spelling.library != library) {
            library = spelling.library;
            markdown += fmt::format("\n## {}\n\n| {} | Python |\n|---|---|\n", library, library);
        }
        markdown += fmt::format("| `{}` | `{}` |\n", spelling.csharp, spelling.python);
    }
    return markdown;
}

} // namespace td::script
