//! What LeetCode puts around an answer, and the call that a harness makes. Every line keeps its number.

use super::{
    Code,
    tokens::{Change, Tokens, changed, nesting},
};
use crate::{CodeLanguage, Problem};

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.regex.*; \
    import java.math.*; import java.io.*; ";

/// Each with a name that it exports, since Go refuses an import that is not used.
const GO_PACKAGES: [(&str, &str); 17] = [
    ("bytes", "Join"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("errors", "New"),
    ("fmt", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("math/rand", "Intn"),
    ("reflect", "DeepEqual"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("unicode", "IsDigit"),
];

/// As a source's last line, it has Python's harness act as Python 2.
const PYTHON_2_MARK: &str = "# Gridproof: Python 2\n";

pub fn furnished(code: &Code, as_python2: bool) -> String {
    let (tokens, path) = (code.tokens(), code.entry_path());
    match code.language {
        CodeLanguage::Python if as_python2 => code.source.clone() + PYTHON_2_MARK,
        CodeLanguage::Python => code.source.clone(),
        CodeLanguage::JavaScript | CodeLanguage::TypeScript => script(code, &path),
        CodeLanguage::Java => java(&tokens, &path),
        CodeLanguage::Cpp => cpp(code, &tokens, &path),
        CodeLanguage::Go => go(code, &tokens, &path),
        CodeLanguage::Rust => rust(code, &tokens, &path),
    }
}

/// The call comes first, so that it stands even if the code fails on a sample board of its own.
fn script(code: &Code, path: &[String]) -> String {
    let function = match path {
        [.., class, name] => format!("(({class}).{name} ? {class} : new {class}()).{name}"),
        _ => path.concat(),
    };
    let script = edit_lines(&code.source, |line| {
        (line
            .strip_prefix("export default ")
            .or(line.strip_prefix("export ")))
        .filter(|rest| !rest.starts_with('{'))
        .or((line.starts_with("export {") || line.starts_with("#!")).then_some(""))
    });
    format!("globalThis.gridproofEntry = (board) => {function}(board); {script}")
}

fn java(tokens: &Tokens, path: &[String]) -> String {
    // A public class would need a file of its own name.
    let (mut changes, mut depth) = (Vec::<Change>::new(), 0);
    for (at, token) in tokens.all.iter().enumerate() {
        depth += nesting(token.text);
        if depth == 0 && token.text == "public" && path.len() > 1 {
            changes.push(tokens.change(at, ""));
        }
    }
    if path.len() == 1 {
        let imports_end = (tokens.places("import").last())
            .and_then(|import| tokens.all[import..].iter().find(|token| token.text == ";"))
            .map_or(0, |token| token.end());
        let end = tokens.source.len();
        changes.extend([
            (imports_end..imports_end, " class Solution { ".into()),
            (end..end, "}\n".into()),
        ]);
    }
    let source = changed(tokens.source, &changes);
    JAVA_IMPORTS.to_owned() + &without_lines(&source, &["package ", "import javafx.util."])
}

fn cpp(code: &Code, tokens: &Tokens, path: &[String]) -> String {
    // Under another name, `main` has to say what it returns.
    let mut changes = Vec::new();
    if let Some(main) = tokens.outer_function(&["main"]) {
        changes.push(tokens.change(main.name, "ownMain"));
        changes.push(tokens.change(main.body.end, "return 0; }"));
    }
    let function = match path.split_last() {
        Some((name, owners @ [_, ..])) => format!("(new {}())->{name}", owners.join("::")),
        _ => path.concat(),
    };
    let call = match code.problem {
        Problem::SudokuSolver => format!("{function}(board); return true"),
        _ => format!("return {function}(board)"),
    };
    let source = changed(&code.source, &changes);
    format!("{source}bool gridproofEntry(gridproof::Board& board) {{ {call}; }}\n")
}

fn go(code: &Code, tokens: &Tokens, path: &[String]) -> String {
    let last_part = |path: &'static str| path.rsplit('/').next().unwrap_or(path);
    let is_wanted = |path| {
        let name = last_part(path);
        tokens.has_any(&[&format!("{name} .")])
            && !code.source.contains(&format!("{name}\""))
            && !tokens.has_any(&[&format!("{name} :="), &format!("var {name}")])
    };
    let (mut imports, mut uses) = (String::new(), String::new());
    for (path, name) in GO_PACKAGES.into_iter().filter(|(path, _)| is_wanted(path)) {
        imports += &format!("import \"{path}\"; ");
        uses += &format!("var _ = {}.{name}\n", last_part(path));
    }
    let kind = ["([][]byte) bool", "([][]byte)", "([][]int) bool"][code.problem as usize];
    let (body, entry) = (without_lines(&code.source, &["package "]), path.concat());
    format!("package solution; {imports}{body}{uses}var GridproofEntry func{kind} = {entry}\n")
}

fn rust(code: &Code, tokens: &Tokens, path: &[String]) -> String {
    let function = path.join("::");
    let call = match code.problem {
        Problem::ValidSudoku => format!("{function}(board.clone())"),
        Problem::SudokuSolver => format!("{function}(board); true"),
        Problem::Solvable => {
            let entry = code.entry(tokens);
            let signature = entry.map_or(0..0, |entry| entry.name..entry.body.start);
            let borrow = tokens.find(signature, &["&"]).map_or("", |_| "&mut ");
            format!(
                "{function}({borrow}board.iter().map(|row| row.iter().map(|cell| cell.to_string().parse().ok())\
                 .collect::<Vec<_>>()).collect::<Vec<_>>())"
            )
        }
    };
    let declaration = match tokens.has_any(&["struct Solution"]) {
        true => "",
        false => "struct Solution;\n",
    };
    let source = &code.source;
    format!(
        "{source}{declaration}pub fn gridproof_entry(board: &mut Vec<Vec<char>>) -> bool {{ {call} }}\n"
    )
}

fn edit_lines(source: &str, edit: impl Fn(&str) -> Option<&str>) -> String {
    source
        .lines()
        .flat_map(|line| [edit(line).unwrap_or(line), "\n"])
        .collect()
}

fn without_lines(source: &str, openings: &[&str]) -> String {
    edit_lines(source, |line| {
        openings
            .iter()
            .any(|opening| line.starts_with(opening))
            .then_some("")
    })
}
