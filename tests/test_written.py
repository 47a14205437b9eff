import pytest
from warpproof.errors import InputError
from warpproof.inputs.suite import Entry
from warpproof.inputs.written import launcher_from_contract
from warpproof.spec import expr
from warpproof.spec.launcher import FloatArgument

TTIR = """
module {
  tt.func public @scale(%x: !tt.ptr<f32>, %y: !tt.ptr<f32>, %n: i32, %alpha: f32) {
    %0 = tt.get_program_id x : i32
    %1 = tt.addptr %x, %0 : !tt.ptr<f32>, i32
    %2 = tt.load %1 : !tt.ptr<f32>
    %3 = arith.mulf %2, %alpha : f32
    %4 = tt.addptr %y, %0 : !tt.ptr<f32>, i32
    tt.store %4, %3 : !tt.ptr<f32>
    tt.return
  }
}
"""
CONTRACT = """
version = 1
grid = ["cdiv(M * N, 2)"]
assume = ["N <= 100"]
args = { x = "f32[M,N]", y = "f32[M*N]", n = "M * N", alpha = 0.5 }
"""


@pytest.fixture
def read(tmp_path):
    def read(*edits, **fields):
        contract = CONTRACT
        for old, new in edits:
            assert old in contract
            contract = contract.replace(old, new)
        (tmp_path / "k.ttir").write_text(TTIR)
        (tmp_path / "k.toml").write_text(contract)
        return launcher_from_contract(Entry(name="k", target="k.ttir", contract="k.toml", root=str(tmp_path), **fields))

    return read


def launch_of(launcher):
    return launcher.paths[0].commands[0].configs[0]


def test_one_launch(read):
    launcher = read()
    launch = launch_of(launcher)
    assert launcher.inputs == ("M", "N") and not launcher.rejections and not launcher.paths[0].guards
    assert [expr.evaluate(e, [3, 5]) for e in (*launch.grid, launch.arguments[2].value)] == [8, 1, 1, 15]
    assert [argument.buffer for argument in launch.arguments[:2]] == [0, 1]
    assert launch.arguments[3] == FloatArgument("f32", 0.5)


def test_arguments_by_position(read):
    listed = ('{ x = "f32[M,N]", y = "f32[M*N]", n = "M * N", alpha = 0.5 }', '["f32[M,N]", "f32[M*N]", "M * N", 0.5]')
    assert read(listed) == read((", n = ", ", 2 = ")) == read()


def test_aliases(read):
    launcher = read(('"f32[M*N]"', '"x + 2 * N"'))
    pointer = launch_of(launcher).arguments[1]
    assert len(launcher.paths[0].buffers) == 1
    assert (pointer.buffer, expr.evaluate(pointer.offset, [3, 5])) == (0, 10)


def test_symbolic_scalars(read):
    launcher = read(('"M * N"', '"i32"'), ("0.5", '"f32"'), assume=("n <= M",))
    assert launcher.inputs == ("M", "N", "n")
    assert launch_of(launcher).arguments[3] == FloatArgument("f32", None)
    assert [all(expr.evaluate(c, [3, 5, n]) for c in launcher.contract) for n in (3, 4)] == [True, False]


def test_a_value_too_wide_for_its_parameter_is_outside_the_scope(read):
    launcher = read(max_elements=2**40)
    (guard,), (rejection,) = launcher.paths[0].guards, launcher.rejections
    assert rejection.guards == (expr.not_(guard),) and "`n` is an i32" in rejection.reason
    assert [expr.evaluate(guard, [m, 1]) for m in (2**31 - 1, 2**31)] == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "", "there is no `version`"),
        ("version = 1", "version = 2", "version 2 is not known"),
        ("grid", "gird", "did you mean `grid`"),
        ('["cdiv(M * N, 2)"]', "[]", "grid"),
        ("cdiv(M * N, 2)", "K", "`K` is not a dimension"),
        (", alpha = 0.5", "", "no argument is given for `alpha`"),
        ("alpha", "alfa", "no parameter `alfa`"),
        ("alpha", "0", "`x` is given twice"),
        ("f32[M,N]", "f16[M,N]", "points to f32"),
        ('"f32[M*N]"', "3", "expected a tensor"),
        ('"M * N"', '"i64"', "the parameter is an i32"),
        ('"M * N"', '"2**31"', "never fits"),
        ('"M * N"', "1.5", "not an integer"),
        ("0.5", '"N"', "expected a number"),
    ],
)
def test_malformed_contracts(read, old, new, message):
    with pytest.raises(InputError, match=message) as error:
        read((old, new))
    assert "k.toml" in str(error.value)
