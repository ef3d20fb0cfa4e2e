"""Everyday Portuguese words and sentences, for aligning translations and for exercises. They are model-written."""

MEANINGS = """
    and:e or:ou but:mas,porém not:não I:me,mim we:nós you:você,te she:ela they:eles,elas my:meu,minha,meus
    our:nosso,nossa,nossos your:teu,vosso this:este,esta,isto,estes is:é are:são,estão were:era,eram,estava
    can:pode,posso,podem could:poderia must:deve,devem,devemos should:deveria want:quero,quer know:sabe
    say:disse,diz,dizer see:ver,visto think:penso,acho with:com without:sem for:para between:entre against:contra
    after:depois,após before:antes under:sob during:durante until:até because:porque when:quando where:onde
    how:como here:aqui all:todo,todos,toda,todas,tudo every:cada many:muitos,muitas very:muito less:menos
    only:só,apenas also:também already:já still:ainda always:sempre never:nunca nothing:nada nobody:ninguém
    now:agora today:hoje tomorrow:amanhã,manhã year:ano,anos month:mês,meses week:semana day:dia,dias night:noite
    time:tempo,vez two:duas three:três four:quatro five:cinco first:primeiro,primeira last:último,última
    new:novo,nova other:outro,outra,outros,outras good:bom,boa,bem big:grande small:pequeno,pequena old:velho
    people:gente,pessoas man:homem,homens woman:mulher,mulheres child:criança,crianças house:casa
    country:país,países world:mundo life:vida work:trabalho,trabalhar water:água thank:obrigado,obrigada"""
NEGATIONS = "não nunca nem"

# Wrong options for exercises: words that a learner may put with the wrong partner, the most tempting first.
# Words that can be said of almost any thing, such as "lose", "throw" or "weak", would too often be right.
PLAIN_WORDS = {
    "V": """
        fazer tomar dar pôr ter levar jogar ganhar passar conduzir abrir levantar prestar cumprir encher render
        gastar traçar cruzar emitir""",
    "A": """
        grande alto forte poderoso pesado duro profundo largo longo rápido pequeno baixo leve mole fino curto cheio
        direito estreito grosso elevado agudo gordo plano denso amargo espesso magro apertado suave""",
    "Adv": "altamente fortemente pesadamente profundamente duramente largamente plenamente estreitamente",
    "P": "de a em com por para sobre contra entre",
}
# More such verbs, which each take one kind of object only.
NARROW_VERBS = """
    dizer falar cometer correr exercer causar vencer praticar resolver pronunciar contrair semear curar
    desempenhar"""
# Sentences that suit almost any infinitive with its object.
PATTERNS = (
    "Ela vai {}.",
    "Ele gostaria de {}.",
    "Também se pode {}.",
    "Ela não quer {}.",
    "Em breve ele vai {}.",
    "Ele poderia {}.",
)
