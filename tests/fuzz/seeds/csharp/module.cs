using TorchSharp;
using TorchSharp.Modules;
using static TorchSharp.torch;
using static TorchSharp.torch.nn;
using F = TorchSharp.torch.nn.functional;
torch.random.manual_seed(0);
var inputs = randn(32, 1, 6, 6);
var labels = randint(3, new long[] { 32 });
using var model = new Net("net", 3);
var optimizer = optim.AdamW(model.parameters(), lr: 0.01, beta1: 0.8);
var schedule = optim.lr_scheduler.StepLR(optimizer, 2, 0.5);
var loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(inputs, labels), 10, shuffle: true, seed: 4);
for (var epoch = 1; epoch <= 3; epoch++)
{
    float total = 0;
    foreach (var batch in loader)
    {
        using var scope = NewDisposeScope();
        optimizer.zero_grad();
        var loss = F.nll_loss(model.call(batch[0]), batch[1], reduction: Reduction.Sum);
        loss.backward();
        optimizer.step();
        total += loss.ToSingle();
    }
    schedule.step();
    Console.WriteLine($"{epoch} {total / loader.Count:F3} {optimizer.ParamGroups.First().LearningRate}");
}
Console.WriteLine(string.Join(" ", model.state_dict().Keys) + " " + model.parameters().Sum(p => p.numel()));
var path = "net-of-a-case.bin";
model.save(path);
var again = new Net("again", 3);
again.load(path);
File.Delete(path);
Console.WriteLine(again.forward(inputs).allclose(model.forward(inputs)));
class Net : Module<Tensor, Tensor>
{
    private readonly Linear head;
    private readonly Module<Tensor, Tensor> features = Sequential(("conv", Conv2d(1, 2, 3, padding: 1)), ("act", ReLU()), ("pool", MaxPool2d(2)));
    private readonly Tensor scale = ones(1) * 2;
    public Net(string name, int classes) : base(name)
    {
        head = Linear(2 * 3 * 3, classes, hasBias: false);
        RegisterComponents();
    }
    public override Tensor forward(Tensor x) => F.log_softmax(head.call(features.call(x * scale).view(x.shape[0], -1)), dim: 1);
}
