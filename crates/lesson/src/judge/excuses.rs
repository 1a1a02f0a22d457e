//! Failures that may be ours and not the learner's: LeetCode has newer tools, more libraries, and
//! Python 2. Such code is declined, and never called wrong.

use super::{Code, tokens::TokenKind};
use crate::{
    CodeLanguage::{self, *},
    Decline, Fault,
};

/// The tool that LeetCode's description of its environments names.
pub const fn leetcode_version(language: CodeLanguage) -> &'static str {
    match language {
        Python => "Python 3.14",
        Java => "Java 21",
        Cpp => "Clang 19 (C++23)",
        Go => "Go 1.23",
        Rust => "Rust 1.88",
        JavaScript | TypeScript => "Node.js 22",
    }
}

/// What older tools say of newer code, and names that they lack, with commas between.
const fn signs_of_age(language: CodeLanguage) -> (&'static str, &'static str) {
    match language {
        Python => (
            "f-string,operand type(s) for |: 'type',zip() takes no keyword",
            "batched,pairwise,bit_count,sumprod,heappush_max,heappop_max,heapify_max",
        ),
        Java => (
            "preview feature,not supported in -source,'_' is a keyword",
            "getFirst,getLast,addFirst,addLast,removeFirst,removeLast,reversed,firstEntry,lastEntry,\
             clamp,repeat,newHashSet,newHashMap,toList,record,Gatherers,SequencedCollection,SequencedSet,SequencedMap",
        ),
        Cpp => (
            "before 'this',before ‘this’,explicit object,member of 'std,member of ‘std,in namespace 'std,No such file,file not found,must have exactly one argument",
            "print,println,format,ranges,views,mdspan,flat_set,flat_map,generator,expected,\
             append_range,insert_range,from_range",
        ),
        Go => (
            "cannot range over,requires go1,is not in GOROOT,is not in std",
            "min,max,clear,any,slices,maps",
        ),
        Rust => ("unstable,edition,E0599", ""),
        JavaScript | TypeScript => (
            "",
            "at,findLast,findLastIndex,toSorted,toReversed,toSpliced,with,groupBy,union,intersection,\
             difference,isDisjointFrom,isSubsetOf,isSupersetOf,structuredClone,toArray",
        ),
    }
}

/// Whether the code was written from LeetCode's Python 2 starter, or has what only Python 2 has.
pub fn is_python2(code: &Code) -> bool {
    if code.language != Python {
        return false;
    }
    let tokens = code.tokens();
    let is_followed = |word, kinds: &[TokenKind]| {
        (tokens.places(word)).any(|at| kinds.iter().any(|&kind| tokens.is(at + 1, kind)))
    };
    let needs_3 = tokens.has_any(&["->", "nonlocal", ":=", "board : List ["])
        || is_followed("f", &[TokenKind::Quoted]);
    let suits_2 = code.source.contains(":type board:")
        || tokens.has_any(&["Solution ( object )", "xrange", "has_key", "iteritems"])
        || (code.source.lines()).any(|line| {
            let rest = line.trim().strip_prefix("print ");
            rest.is_some_and(|rest| !rest.starts_with(['(', '=']))
        });
    suits_2 && !needs_3
}

/// Why a failure with this report says nothing about the code, if so.
pub fn excuse(code: &Code, report: &str, fault: &Fault, is_tool_old: bool) -> Option<Decline> {
    let says = |phrases: &str| {
        (phrases.split(',')).any(|phrase| !phrase.is_empty() && report.contains(phrase))
    };
    let libraries: &[_] = match code.language {
        Python => &[(
            "sortedcontainers",
            "name 'SortedList',name 'SortedSet',name 'SortedDict'",
        )],
        Go => &[("gods", "emirpasic/gods")],
        Rust => &[
            ("rand", "`rand`"),
            ("regex", "`regex`"),
            ("itertools", "`itertools`"),
        ],
        _ => &[],
    };
    if let Some((library, _)) = libraries.iter().find(|(_, signs)| says(signs)) {
        return Some(Decline::Library((*library).into()));
    }
    if says("ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX,not supported in strip-only mode") {
        return Some(Decline::Library("esbuild".into()));
    }
    let line = fault.line.as_ref().map_or("", |(_, line)| line);
    // The harness acts as Python 2 only in what answers commonly use.
    let has_old_syntax = ["print", "<>", "`", "lambda (", "except", "raise", "(("]
        .iter()
        .any(|sign| line.contains(sign));
    let differs =
        says("TabError,ImportError,not supported between,attribute 'next',name 'cmp',module '");
    if is_python2(code) && (differs || says("SyntaxError") && has_old_syntax) {
        return Some(Decline::Python2(fault.clone()));
    }
    let (phrases, names) = signs_of_age(code.language);
    let lacks_a_name = missing_name(code.language, &fault.message)
        .is_some_and(|missing| names.split(',').any(|name| name == missing));
    let has_new_syntax = code.language == Python
        && says("SyntaxError")
        && (line.starts_with("type ") || line.starts_with("match ") && line.ends_with(':'));
    (is_tool_old && (says(phrases) || lacks_a_name || has_new_syntax))
        .then(|| Decline::OldTool(code.language, fault.clone()))
}

/// The name that a message says does not exist.
fn missing_name(language: CodeLanguage, message: &str) -> Option<&str> {
    const BEFORE: [&str; 8] = [
        "no attribute ",
        "no member named ",
        "import name ",
        "symbol: method ",
        "symbol: class ",
        "symbol: variable ",
        "undefined: ",
        "undeclared identifier ",
    ];
    const AFTER: [&str; 4] = [
        " is not a function",
        " was not declared",
        " has not been declared",
        " is not defined",
    ];
    let is_gap = |symbol: char| !symbol.is_alphanumeric() && symbol != '_';
    // A script's variable may have any name, `at` and `union` too.
    let is_a_variable = language != Python
        && message.ends_with(" is not defined")
        && !message.contains("structuredClone");
    let is_a_word = |word: &&str| !word.is_empty();
    let after = |sign: &&str| message.split_once(sign)?.1.split(is_gap).find(is_a_word);
    let before = |sign: &&str| message.split_once(sign)?.0.rsplit(is_gap).find(is_a_word);
    let name = (BEFORE.iter().find_map(after)).or_else(|| AFTER.iter().find_map(before));
    name.filter(|_| !is_a_variable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn only_what_a_newer_tool_may_accept_is_excused() {
        for (language, report, is_excused) in [
            (
                Go,
                "own/solution.go:3:16: cannot range over 9 (untyped int constant)",
                true,
            ),
            (Go, "own/solution.go:3:16: undefined: min", true),
            (Go, "own/solution.go:3:16: undefined: mini", false),
            (
                Cpp,
                "solution.cpp:4:24: error: expected identifier before ‘this’",
                true,
            ),
            (
                Cpp,
                "solution.cpp:4:24: error: ‘rows’ was not declared in this scope",
                false,
            ),
            (
                Java,
                "Solution.java:7: error: cannot find symbol\n  symbol:   method getFirst()",
                true,
            ),
            (
                Java,
                "Solution.java:7: error: cannot find symbol\n  k.getFirst(x)\n  symbol:   variable x",
                false,
            ),
            (
                JavaScript,
                "TypeError: rows[i].union is not a function",
                true,
            ),
            (
                JavaScript,
                "TypeError: rows[at].has is not a function",
                false,
            ),
            (JavaScript, "ReferenceError: at is not defined", false),
            (Python, "NameError: name 'batched' is not defined", true),
            (
                Python,
                "AttributeError: type object 'Solution' has no attribute 'rows'",
                false,
            ),
        ] {
            let code = Code {
                language,
                problem: Problem::ValidSudoku,
                source: String::new(),
            };
            let fault = Fault::new(report, None);
            assert_eq!(
                excuse(&code, report, &fault, true).is_some(),
                is_excused,
                "{report}"
            );
            assert_eq!(excuse(&code, report, &fault, false), None, "{report}");
        }
    }
}
