#include "tests/app/stress/Statements.h"

namespace td::test {
namespace {

// In these tables A and B stand for variables, SHAPE and DTYPE for what they say.
constexpr const char* makingStatements[] = {
    "A = torch.rand(SHAPE)",
    "A = torch.randn(SHAPE, requires_grad=True)",
    "A = (torch.randn(SHAPE) * 9).to(torch.DTYPE)",
    "A = torch.empty(SHAPE, dtype=torch.DTYPE)",
    "A = torch.full(SHAPE, float('nan'))",
    "A = torch.randn(SHAPE, dtype=torch.float64) * 1e308",
    "A = torch.tensor([float('inf'), -float('inf'), float('nan'), -0.0, 1e-45])",
    "A = torch.tensor([[9223372036854775807, -9223372036854775807]])",
    "A = torch.ones(1).expand(2000, 1500)",
    "A = torch.arange(24.).reshape(2, 3, 4).permute(2, 0, 1)[1:, :, ::2]",
    "A = torch.eye(4).to_sparse()",
    "A = tf.random.normal(SHAPE)",
    "A = tf.cast(tf.random.uniform(SHAPE) * 9, tf.DTYPE)",
    "A = tf.Variable(tf.ones(SHAPE))",
    "A = tf.constant([['a', '<b>'], ['', '张量']])",
    "A = tf.ragged.constant([[1, 2], [], [3]])",
    "A = tf.sparse.from_dense(tf.eye(3))",
    "A = np.random.rand(*SHAPE)",
    "A = np.arange(12).reshape(3, 4)[::-1, ::-2]",
    "A = torch.nn.Linear(3, 2)",
    "A = [B, {'k': B}]",
    "A = 3",
    "A = None",
};

constexpr const char* usingStatements[] = {
    "A = B",
    "A = B + A",
    "A = (B * 2 - 1).sum(0) / B.mean()",
    "A = B.reshape(-1)",
    "A = B[..., None]",
    "A = B[0]",
    "A = B[:0]",
    "A = B[B > 0]",
    "A = B.T",
    "A = B @ B.transpose(-1, -2)",
    "A = torch.cat([B, B]).softmax(-1)",
    "A = torch.stack([B, B], -1).cumsum(0)",
    "A = B.sort().values",
    "A = B.max(-1)",
    "A = torch.log(B - 1)",
    "A = torch.nn.functional.conv2d(torch.rand(1, 2, 5, 5), torch.rand(3, 2, 2, 2), padding=1)",
    "A = tf.reduce_sum(B * B, axis=0)",
    "A = tf.transpose(B)",
    "A += 1",
    "A[0] = 5",
    "A.zero_()",
    "A.unsqueeze_(0)",
    "A.assign(A * 2)",
    "A = (B * B).sum(); A.backward()",
    "w = torch.randn(SHAPE, requires_grad=True); A = (w * w + w).relu().sum(); A.backward()",
    "w = tf.Variable(tf.ones(SHAPE))\nwith tf.GradientTape() as tape:\n    A = w * w\nB = tape.gradient(A, w)",
    "A.grad = None",
    "del A",
    "del A",
    "del A, B",
    "A",
    "plt.plot(A); plt.show()",
    "plt.imshow(A); plt.colorbar(); plt.show()",
    "plt.hist(A.flatten()); plt.scatter([], []); plt.show()",
    "for i in range(300):\n    loss = torch.tensor(1 / (i + 1))\n    A = torch.rand(i % 4, 3)",
    "for i in range(50):\n    loss = [1e308, -1e308, float('nan'), 0.0][i % 4]",
    "lr = 1\nwhile True:\n    loss = lr\n    A = torch.rand(SHAPE)\n    del A",
    "while True:\n    A = torch.rand(torch.randint(0, 4, (3,)).tolist())",
    "A = (",
};

constexpr const char* oddShapes[] = {
    "()",           "(0,)",
    "(1,)",         "(5,)",
    "(3, 4)",       "(3, 4)",
    "(3, 3)",       "(0, 3)",
    "(2, 0)",       "(1, 1)",
    "(2000,)",      "(2, 3, 4)",
    "(3, 8, 8)",    "(8, 8, 3)",
    "(2, 0, 2)",    "(150, 120)",
    "(9, 2)",       "(40, 1)",
    "(1, 300)",     "(28, 28)",
    "(4, 1, 6, 6)", "(2, 1, 2, 1, 2, 1, 2)",
};

constexpr const char* oddEntries[] = {
    "",
    "0",
    "1",
    "2",
    "3",
    "-1",
    "7",
    "50",
    "0.5",
    "1e-9",
    "1e308",
    "-1e308",
    "nan",
    "inf",
    "2, 3",
    "0, 2",
    "1:",
    "::-1",
    "[]",
    "None",
    "9999999999",
    "a",
    "b",
    "loss",
    "sum",
    "a + b",
    "<b>x&y",
    "张量",
    "%1 {}",
    "[[1, 2], [3]]",
    "(",
    "True",
    "1, 1, 1, 1, 1",
    "9223372036854775807",
};

} // namespace

QString randomStatement(Dice& dice) {
    const auto name = [&] { return dice.oneOf({"a", "a", "b", "x"}); };
    return QString(dice.chance(45) ? dice.oneOf(makingStatements) : dice.oneOf(usingStatements))
        .replace("SHAPE", dice.oneOf(oddShapes))
        .replace("DTYPE", dice.oneOf({"bool", "uint8", "int8", "int64", "float16", "bfloat16", "float64", "complex64"}))
        .replace('A', name())
        .replace('B', name());
}

QString randomEntry(Dice& dice) {
    return dice.oneOf(oddEntries);
}

} // namespace td::test
