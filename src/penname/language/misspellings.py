"""Common misspellings, model-written. Those that are also words, like "cant", are left out."""

from penname.language.wordlists import pairs

MISSING_APOSTROPHES = pairs("""
    dont>don't doesnt>doesn't didnt>didn't isnt>isn't arent>aren't wasnt>wasn't werent>weren't
    hasnt>hasn't havent>haven't hadnt>hadn't couldnt>couldn't wouldnt>wouldn't mustnt>mustn't
    shouldnt>shouldn't neednt>needn't aint>ain't im>I'm ive>I've youre>you're youve>you've
    youll>you'll youd>you'd theyre>they're theyve>they've theyll>they'll theyd>they'd weve>we've
    thats>that's theres>there's whats>what's heres>here's wheres>where's hes>he's shes>she's
    itll>it'll thatll>that'll couldve>could've wouldve>would've shouldve>should've oclock>o'clock
    does'nt,dosen't,dosent,doens't>doesn't did'nt>didn't is'nt>isn't would'nt>wouldn't
    could'nt>couldn't should'nt>shouldn't was'nt>wasn't have'nt>haven't
""")

MISSPELLINGS = pairs("""
    alot>a_lot aswell>as_well atleast>at_least infact>in_fact incase>in_case inspite>in_spite
    infront>in_front eachother>each_other noone>no_one everytime>every_time ofcourse>of_course
    alittle>a_little abit>a_bit eventhough>even_though thankyou>thank_you upto>up_to
    highschool>high_school nevermind>never_mind
    abscence,absense>absence accesible>accessible accidently>accidentally accross>across
    accomodate,acommodate>accommodate accomodation>accommodation acheive>achieve
    acheived>achieved acknowlege>acknowledge acquaintence>acquaintance aquire>acquire
    aquired>acquired actualy,acutally,actaully>actually adress>address adressed>addressed
    agian>again agressive>aggressive allready>already allways,alwasy>always
    almsot>almost alomst>almost allthough,altough,althought>although amatuer>amateur
    amoung>among ammount>amount anual>annual anwser,answere>answer apparantly,aparently>apparently
    apparant>apparent appearence>appearance appologize>apologize aproach>approach
    arguement>argument arguements>arguments assasination>assassination athiest>atheist
    attatch>attach attatched>attached auxillary>auxiliary availible,avaliable,availble>available
    awfull>awful basicly,basicaly>basically beatiful,beautifull>beautiful
    becuase,becasue,beacuse,becouse,becase,beacause>because becomming>becoming befor>before
    begining>beginning beleive,belive>believe beleived,belived>believed benifit>benefit
    benifits>benefits benificial>beneficial beggining>beginning bizzare>bizarre
    buisness,busness,bussiness>business carefull>careful catagory>category
    catagories>categories cemetary>cemetery certian>certain certainity>certainty
    changable>changeable charachter,charater>character cheif>chief choosen>chosen
    collegue>colleague collegues>colleagues comming>coming commited>committed
    commitee,comittee>committee comparision>comparison compatability>compatibility
    competant>competent completly,completley>completely concious>conscious concensus>consensus
    consistant>consistent contraversy>controversy convienient,convinient>convenient
    coudl>could critisism>criticism critisize>criticize curiousity>curiosity decieve>deceive
    definately,definatly,definitly,definetly,definetely>definitely definate>definite
    descision,desicion>decision desparate>desperate develope>develop developement>development
    diffrent,differnt,diferent>different differance>difference dilema,dilemna>dilemma
    disapear,dissapear>disappear disapointed,dissapointed>disappointed disasterous>disastrous
    discription>description dissapointing>disappointing doign>doing efficent>efficient
    eigth>eighth embarass>embarrass embarassed>embarrassed embarassing>embarrassing
    enought>enough enviroment>environment enviromental>environmental equiptment>equipment
    equivelant,equivalant>equivalent especialy,expecially>especially essentialy>essentially
    exagerate>exaggerate excelent,excellant>excellent excercise,exersize>exercise
    existance>existence experiance>experience explaination>explanation extremly>extremely
    familar,familliar>familiar facinating>fascinating finaly>finally
    foriegn>foreign forseeable>foreseeable fourty>forty foward>forward freind>friend
    freinds>friends futher>further gaurd>guard gaurantee,garantee,guarentee>guarantee
    generaly>generally goverment,govenment>government grammer>grammar greatful>grateful
    guage>gauge happend>happened harrass>harass harrassment>harassment heirarchy>hierarchy
    heigth,hieght>height helpfull>helpful hopefuly>hopefully hte,teh>the humerous>humorous
    hygene>hygiene hypocracy>hypocrisy ignorence>ignorance immediatly,imediately>immediately
    incidently>incidentally independant>independent independance>independence
    indispensible>indispensable infomation,informaton>information inteligent>intelligent
    interupt>interrupt intrest>interest intresting>interesting intrested>interested
    irrelevent>irrelevant irresistable>irresistible jsut>just
    knowlege,knowledg>knowledge knowledgable>knowledgeable konw,knwo>know langauge>language
    lenght>length liason>liaison libary>library lisence,liscense>license likelyhood>likelihood
    liek>like litterally,literaly>literally maintainance,maintenence>maintenance
    managment>management millenium>millennium mischievious>mischievous mispelled>misspelled
    morgage>mortgage naturaly>naturally neccessary,necesary,neccesary,nessecary>necessary
    neccessarily,necesarily,neccesarily>necessarily negociate>negotiate nieghbor>neighbor
    ninty>ninety noticable>noticeable occassion,ocassion>occasion
    occassionally,occasionaly,ocassionally>occasionally occured>occurred occuring>occurring
    occurence,occurance>occurrence occurences>occurrences ommit>omit ommitted,omited>omitted
    opinon>opinion oppurtunity,oportunity>opportunity orignal,origional>original
    paralell,parralel>parallel parliment>parliament particulary>particularly
    peice>piece peices>pieces peopel,poeple>people percieve>perceive percieved>perceived
    performace,preformance>performance permanant>permanent persistant>persistent
    personaly>personally personel>personnel persue>pursue posession>possession
    posible,possable>possible potatos>potatoes powerfull>powerful practicly>practically
    preceeding>preceding prefered>preferred preferrable>preferable presance>presence
    priviledge,privelege,privilage>privilege probaly,probally,propably,probabily>probably
    proffesional,profesional>professional proffesor,professer>professor
    pronounciation>pronunciation propoganda>propaganda publically>publicly
    questionaire>questionnaire realy>really reccomend,recomend,reccommend>recommend
    recomended,reccomended>recommended reciept>receipt recieve>receive recieved>received
    recieving>receiving refered>referred refering>referring referance>reference
    relevent,revelant>relevant religous>religious remeber,rember>remember
    repitition>repetition resistence>resistance responsability>responsibility
    responce>response restaraunt,resturant>restaurant rediculous>ridiculous rythm>rhythm
    saftey>safety scedule,schedual>schedule secratary>secretary seige>siege sentance>sentence
    seperate>separate seperated>separated seperately>separately seperation>separation
    shoudl>should sieze>seize similiar,simmilar,similer>similar sincerly>sincerely
    somthing,someting,somehting>something speach>speech specificly>specifically
    stoped>stopped strenght>strength studing>studying succesful,successfull,sucessful>successful
    succesfully,sucessfully>successfully sucess>success supercede>supersede suprise>surprise
    suprised>surprised suprising>surprising suposed>supposed taht>that tatoo>tattoo
    temperture,temprature>temperature tendancy>tendency thier>their
    thign>thing threshhold>threshold tommorow,tommorrow,tomorow>tomorrow tounge>tongue
    truely>truly twelth>twelfth tyrany>tyranny unfortunatly,unfortunatley>unfortunately
    unneccessary,unecessary>unnecessary untill>until usefull>useful useing>using
    usualy,ususally>usually vaccum,vacume>vacuum vegtable>vegetable vehical>vehicle
    visable>visible waht>what wendsday,wensday>Wednesday whcih,whihc>which wierd>weird
    wiht,wtih>with wonderfull>wonderful woudl>would writting>writing writen>written
    yeild>yield
""")
