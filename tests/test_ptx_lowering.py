"""From PTX text to the instructions of a launch."""

import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from ptx_snippets import FIRST_LINE, code, launch, lower, module
from warpproof.errors import InputError, Location, Unsupported
from warpproof.ptx.errors import BadInput, MissingInput, NotModelled, PtxError
from warpproof.ptx.load import load, lower_launch
from warpproof.ptx.parse import parse
from warpproof.ptx.schema import read_input
from warpproof.schedules.questions import complaint

CORPUS = Path(__file__).parents[1] / "corpus/ptx/built"
TABLE = re.findall(r"^([^#\s].*)\n +(.*)", (Path(__file__).parent / "kernels/instructions.txt").read_text(), re.M)


@pytest.mark.parametrize(("instruction", "expected"), TABLE, ids=[row[0].split()[0] for row in TABLE])
def test_instruction(instruction, expected):
    assert code(lower(instruction)) == [expected]


def test_lean_decodes_the_table():
    assert complaint(lower("\n".join(["ret;", *(instruction for instruction, _ in TABLE)])).text()) is None


@pytest.mark.skipif(not shutil.which("ptxas"), reason="needs NVIDIA's assembler")
def test_the_table_is_real_ptx(tmp_path):
    for index, (instruction, _) in enumerate(TABLE):
        target = "sm_90a" if instruction.startswith("wgmma") else "sm_100a"
        file = tmp_path / f"{index}.ptx"
        file.write_text(module(instruction, target=target))
        run = subprocess.run(["ptxas", "-O0", "-arch", target, file, "-o", tmp_path / "out"], capture_output=True)
        assert run.returncode == 0, (instruction, run.stderr)


@pytest.mark.parametrize(("instruction", "_"), TABLE, ids=[row[0].split()[0] for row in TABLE])
def test_no_modifier_is_ignored(instruction, _):
    with pytest.raises(NotModelled) as raised:
        lower(re.sub(r"^((@\S+ )?[^ ;]+)", r"\1.novel", instruction))
    assert raised.value.location.line == FIRST_LINE


@pytest.mark.parametrize(
    "body",
    [
        "frobnicate.b32 %r1;",
        "mbarrier.arrive_drop.shared.b64 _, [%r1];",
        "mbarrier.arrive.noComplete.shared.b64 %d1, [%r1], 1;",
        "tcgen05.shift.cta_group::1.down [%r1];",
        "tcgen05.mma.ws.cta_group::1.kind::f16 [%r1], %d1, %d2, %r2, %p1;",
        "cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes [%r1], [%d1, {1}], [%r2];",
        "st.bulk.weak.shared::cta [%r1], 64, 0;",
        "tensormap.replace.im2col.rank.global.b1024.b32 [%d1], 1;",
        "ld.global.u32 %r1, [%r2];",
        "call %d1, (), prototype;",
        "mov.u32 %r1, 1 / 0;",
        ".reg .b31 odd;",
        ".novel 3 x;",
    ],
)
def test_unsupported(body):
    with pytest.raises(Unsupported) as raised:
        lower(f"\n{body}")
    assert not isinstance(raised.value, InputError)
    assert raised.value.location.line == FIRST_LINE + 1


def test_unknown_performance_directive():
    with pytest.raises(NotModelled, match=r"`\.novel` is not modelled"):
        lower(tuning=".maxnreg 32 .novel 2")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("add.s32 %r1, %r2;", "takes 3 operands, not 2"),
        ("add.s32 %r1, %r2, %r99;", "`%r99`, which is not declared"),
        ("add.s32 %r1, %r2, %r01;", "`%r01`, which is not declared"),
        ("add.s64 %d1, %d2, %r1;", "register of 32 bits in place of one of 64"),
        ("add.s32 1, %r1, %r2;", "a register to write"),
        ("@%r1 ret;", "not a declared predicate"),
        ("bra nowhere;", "no label `nowhere`"),
        ("{ inner: ret; } bra inner;", "no label `inner`"),
        ("a: a: ret;", "defined twice"),
        (".reg .b32 a, a;", "declared twice"),
        ("ld.global.u32 %r1, %d1;", "an address in brackets"),
        ("ld.global.v2.u32 {%r1}, [%d1];", "vector of 1 in place of one of 2"),
        ("ld.global.u32 %r1, [bar];", "which is shared memory"),
        ("mov.u32 %r1, 09;", "not a number"),
        ("mov.u64 %d1, 0x10000000000000000;", "at most 64 bits"),
        ("mov.u32 %r1, 1 ret;", "is a `;` missing"),
        ("mov.u32 %r1, §;", "unexpected character '§'"),
        ("/* ret;", "never closed"),
        (".shared .align 3 .b8 s[4];", "power of two"),
        ("cp.async.cg.shared.global [%r1], [%d1], 8;", "cannot take 8"),
        ("call missing;", "not a declared `.func`"),
    ],
)
def test_malformed(body, message):
    with pytest.raises(BadInput, match=re.escape(message)) as raised:
        lower(f"\n{body}")
    assert (raised.value.code, raised.value.location.line) == ("invalid_ptx_syntax", FIRST_LINE + 1)


@pytest.mark.parametrize(
    "text", ["", "// nothing", module("ret;")[:-3], ".version 8.0\n.target sm_80\n.address_size 64"]
)
def test_incomplete_file(text):
    with pytest.raises(BadInput):
        lower_launch(parse(text, "k.ptx"), read_input(_json(), "input.json"))


def _json():
    return str(launch()).replace("'", '"')


def test_deep_nesting_is_refused():
    with pytest.raises(NotModelled, match="nest too deeply"):
        lower("{" * 5000 + "}" * 5000)
    with pytest.raises(BadInput, match="nested too deeply"):
        lower("mov.b32 %r1, " + "{" * 5000 + "1" + "}" * 5000 + ";")


def test_scopes_shadow_registers_and_labels():
    body = """
        mov.b32 %r1, 0;
        { .reg .b32 %r1; again: mov.b32 %r1, 1; @%p1 bra again; }
        { again: mov.b32 %r1, 2; @!%p1 bra again; bra out; }
        out:"""
    assert code(lower(body)) == [
        "compute 8 move 0 0 0",
        "compute 9 move 1 0 0",
        "@r10 branch 1",
        "compute 8 move 2 0 0",
        "@!r10 branch 3",
        "branch 6",
    ]


def test_vector_registers_and_jump_tables():
    body = ".reg .v2 .b32 v; ld.shared.v2.b32 v, [%r1]; t: .branchtargets b, // first\n a; a: brx.idx v.y, t; b: ret;"
    assert code(lower(body)) == ["load [8, 9] (shared r10 0) 4 false none", "branchIndexed r9 [2, 1]", "exit"]


INCREMENT = (
    ".func (.param .b32 out) next(.param .b32 in) { .reg .b32 %r1; .reg .pred p; ld.param.s8 %r1, [in];"
    " @p ret; st.param.b32 [out], %r1; ret; }"
)


def test_call_passes_in_registers():
    body = "{ .param .b32 a; .param .b32 b; st.param.b8 [a], 7; @%p1 call (b), next, (a); ld.param.b32 %r1, [b]; }"
    lowered = lower(body, before=INCREMENT)
    assert code(lowered) == [
        "compute 12 (extend u8) 7 0 0",
        "@!r8 branch 6",
        "compute 9 (extend s8) r12 0 0",
        "@r10 branch 6",
        "compute 13 (extend u32) r9 0 0",
        "branch 6",
        "compute 11 (extend u32) r13 0 0",
    ]
    assert "Variable.mk" not in lowered.text()


def test_call_passes_in_memory_when_pieces_overlap():
    body = "{ .param .b32 a; .param .b32 b; st.param.b32 [a], 7; call (b), next, (a); }"
    store, read, *_ = code(lower(body, before=INCREMENT))
    address = re.fullmatch(r"store (\(local 0 \d+\)) \[7\] 4 none", store)[1]
    assert read == f"load [8] {address} 1 true none"


def test_call_with_register_parameters():
    function = ".func (.reg .b32 out) twice(.reg .b32 in) { add.s32 in, in, in; mov.b32 out, in; }"
    assert code(lower("call (%r1), twice, (%r2);", before=function)) == [
        "compute 10 move r9 0 0",
        "compute 10 (add s32) r10 r10 0",
        "compute 11 move r10 0 0",
        "compute 8 move r11 0 0",
    ]


def test_recursive_and_external_calls():
    with pytest.raises(NotModelled, match="recursive"):
        lower("call f;", before=".func f(); .func g() { call f; } .func f() { call g; }")
    with pytest.raises(NotModelled, match="not defined in this file"):
        lower("call malloc;", before=".extern .func malloc();")
    lowered = lower(
        "call (%r1), vprintf, (%d1, 0); call __assertfail, ();",
        before=".extern .func (.param .b32 r) vprintf(.param .b64 a, .param .b64 b); .extern .func __assertfail();",
    )
    assert code(lowered)[-1] == 'trap "an assertion fails"'
    assert "printf" in [assumption.key for assumption in lowered.assumptions]


def test_only_the_chosen_entry_must_be_modelled():
    assert code(lower(before=".entry other() { frobnicate; }", given={"entry": "k"})) == ["exit"]


def test_sites():
    body = """
        .loc 1 10 3
        .loc 2 20 5, function_name $L__info_string0, inlined_at 1 10 3
        .loc 2 30 1, function_name $L__info_string1, inlined_at 2 20 5
        @%p1   mov.b32 %r1, /* one */
            1;
        .loc 1 0 3
        ret; }
        .file 1 "main.cu"
        .file 2 "dir/helper.h", 1700000000, 123
        .section .debug_str { $L__info_string0: .b8 95,0 // }
        } .func unused() {"""
    first, second = lower(body).sites
    assert (first.line, first.column, first.text) == (FIRST_LINE + 4, 9, "@%p1 mov.b32 %r1, 1;")
    assert first.source == (
        Location("dir/helper.h", 30, 1),
        Location("dir/helper.h", 20, 5),
        Location("main.cu", 10, 3),
    )
    assert second.source == ()


def test_shared_layout():
    before = ".extern .shared .align 16 .b8 one[]; .extern .shared .align 4 .b8 other[]; .shared .b8 unused[9];"
    body = "\n.shared .align 4 .b8 odd[20]; mov.u32 %r1, odd; mov.u32 %r1, bar+8; mov.u32 %r1, one; mov.u32 %r1, other;"
    lowered = lower(body, before=before, given={"launch": {"dynamic_shared_bytes": 200_000}})
    bar, odd, dynamic = lowered.shared
    assert [(each.name, each.size) for each in lowered.shared] == [("bar", 16), ("odd", 20), ("one", 200_000)]
    assert bar.offset + 1000 < odd.offset < dynamic.offset - 1000 and dynamic.offset + dynamic.size < 2**18
    assert dynamic.offset % 1024 == 48
    addresses = [odd.offset, bar.offset + 8, dynamic.offset, dynamic.offset]
    assert code(lowered) == [f"compute 8 move {address} 0 0" for address in addresses]
    assert lowered.name_shared(bar.offset + 8) == "bar+8"
    with pytest.raises(BadInput, match=r"\$\.launch\.dynamic_shared_bytes"):
        lower(body, before=before, given={"launch": {"dynamic_shared_bytes": 300_000}})


def test_shared_addresses_depend_on_the_rank_in_a_cluster():
    lowered = lower("mov.u32 %r1, bar; ld.shared.u32 %r1, [bar+4];", tuning=".reqnctapercluster 2")
    start = lowered.shared[0].offset
    assert code(lowered) == [f"compute 8 (add u64) r9 {start} 0", f"load [8] (shared r9 {start + 4}) 4 false none"]
    assert "(Prod.mk 9 SpecialRegister.sharedBase)" in lowered.text()


@pytest.mark.parametrize(
    ("declaration", "ending"),
    [
        (".const .s16 v[2][2] = {{-2}, {3}};", "8 2 false [(Prod.mk 0 [254, 255, 0, 0, 3, 0])] true"),
        (".global .align 8 .f32 v[] = {1.0, 0f40000000};", "8 8 true [(Prod.mk 0 [0, 0, 128, 63, 0, 0, 0, 64])] true"),
        (".global .attribute(.managed) .u32 v;", "4 4 true [] false"),
        (".global .u8 s[2]; .global .u64 v[1] = {generic(s)+1};", "8 8 true [] false"),
    ],
)
def test_module_variables(declaration, ending):
    lowered = lower("mov.u64 %d1, v;", before=declaration, parameters="")
    assert re.search(rf"Allocation\.mk \S+ \S+ {lowered.objects[0].address} {re.escape(ending)}\)", lowered.text())
    assert ("initial_values" in [each.key for each in lowered.assumptions]) == ending.endswith("true")


def test_files(tmp_path):
    ptx, given = tmp_path / "k.ptx", tmp_path / "input.json"
    ptx.write_bytes(b"\xef\xbb\xbf" + module("// größer \u2028 {\nret;").replace("\n", "\r\n").encode() + b"\0")
    given.write_bytes(b"\xef\xbb\xbf" + _json().encode())
    assert load(ptx, given).sites[0].line == FIRST_LINE + 1
    with pytest.raises(MissingInput):
        load(tmp_path / "absent.ptx", given)
    ptx.write_bytes(b"\x7fELF\xff")
    with pytest.raises(BadInput, match="not UTF-8") as raised:
        load(ptx, given)
    assert not isinstance(raised.value, MissingInput)


def test_no_text_of_the_user_reaches_lean():
    name = 'evil") -- \n#eval'
    lowered = lower(
        '.shared .b8 evil[4]; mov.u32 %r1, evil; // evil\n.pragma "evil";',
        given={"declarations": [{"parameter": 0, "type": "pointer", "object": name}]},
    )
    assert lowered.objects[0].name == name
    assert "evil" not in lowered.text()


def test_damaged_kernels_get_a_message():
    """Each mutant is lowered or refused: nothing else is raised."""
    generator = random.Random(0)
    files = sorted(file for file in CORPUS.glob("*.ptx") if file.stat().st_size < 6000)
    refused = 0
    for _ in range(300):
        file = generator.choice(files)
        pieces = re.findall(r"[\w%$:]+|\s+|.", re.sub("//.*", "", file.read_text()))
        spot = generator.choice([index for index, piece in enumerate(pieces) if not piece.isspace()])
        pieces[spot] = generator.choice(["", generator.choice(pieces), "-1", "{%r1, 1}", "[0]", "_", "!%p1", "1.5"])
        try:
            given = read_input(file.with_suffix(".json").read_text(), "input.json")
            lower_launch(parse("".join(pieces), file.name), given).text()
        except PtxError as error:
            refused += 1
            assert error.location or error.path
    assert refused > 150


def test_other_entries_of_a_large_file_are_skipped():
    other = '.entry other() .maxntid 1 { { § } // }\n /* } */ .pragma "}";' + "ret;\n" * 30_000 + "}"
    text = module("call f;", before=f".entry declared(); .func f() {{ trap; }} {other}")
    given = read_input(_json().replace("{", '{"entry": "k", ', 1), "input.json")
    assert [site.line for site in lower_launch(parse(text, "k.ptx", "k"), given).sites] == [FIRST_LINE]
    assert parse(text, "k.ptx", "k").functions["k"].line == FIRST_LINE + 30_001
    with pytest.raises(BadInput, match="§"):
        parse(text, "k.ptx", "other")
