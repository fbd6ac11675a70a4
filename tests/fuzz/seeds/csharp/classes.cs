Shape[] shapes = { new Circle(1), new Square { Side = 3 }, new Square(2, "tile") };
foreach (var shape in shapes) Console.WriteLine($"{shape} {shape.Area():F1} {shape is Circle} {(shape as Square)?.Side}");
Console.WriteLine($"{Shape.Made} {shapes.Sum(s => s.Area()):F2} {((IScalable)shapes[1]).Scaled(2)} {((IScalable)shapes[1]).Scaled(0.5)} {shapes[0].Label()} {((Circle)shapes[0]).Label()}");
if (shapes[2] is Square square && square.Side > 1) { square.Side = -5; square.Side++; Console.WriteLine(square.Side); }
interface IScalable { double Scaled(int factor); double Scaled(double factor); }
abstract class Shape
{
    public static int Made;
    protected readonly string name;
    protected Shape(string name) { this.name = name; Made++; }
    public abstract double Area();
    public string Label() => "shape";
    public override string ToString() => name;
}
class Circle : Shape
{
    const double Half = 0.5;
    private double radius;
    public Circle(double radius) : base("circle") => this.radius = radius;
    public override double Area() => Math.PI * radius * radius * Half * 2;
    public new string Label() => "round";
}
class Square : Shape, IScalable
{
    private int side = 1;
    public int Side { get => side; set { side = value < 0 ? 0 : value; } }
    public Square() : this(1, "square") { }
    public Square(int side, string name) : base(name) { Side = side; }
    public override double Area() => Side * Side;
    public double Scaled(int factor) => Side * factor / 4;
    public double Scaled(double factor) => Side * factor;
    public override string ToString() => base.ToString() + "!";
}
