/** Each row: the text, its bytes as Python's codec gives them, and a language that uses it. */
export const TEXTS = {
  cp1252: [
    'Grüße aus Köln, schön dass du da bist',
    'Gr\xfc\xdfe aus K\xf6ln, sch\xf6n dass du da bist',
    'de',
  ],
  cp1251: [
    'Привет! Как тебя зовут?',
    '\xcf\xf0\xe8\xe2\xe5\xf2! \xca\xe0\xea \xf2\xe5\xe1\xff \xe7\xee\xe2\xf3\xf2?',
    'ru',
  ],
  gbk: [
    '你好，欢迎来到我的游戏',
    '\xc4\xe3\xba\xc3\xa3\xac\xbb\xb6\xd3\xad\xc0\xb4\xb5\xbd\xce\xd2\xb5\xc4\xd3\xce\xcf\xb7',
    'zh',
  ],
  cp932: [
    'こんにちは、ゲームを始めます',
    '\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd\x81A\x83Q\x81[\x83\x80\x82\xf0\x8en\x82\xdf\x82\xdc\x82\xb7',
    'ja',
  ],
  cp949: [
    '안녕하세요 게임입니다',
    '\xbe\xc8\xb3\xe7\xc7\xcf\xbc\xbc\xbf\xe4 \xb0\xd4\xc0\xd3\xc0\xd4\xb4\xcf\xb4\xd9',
    'ko',
  ],
  cp1256: ['مرحبا بالعالم', '\xe3\xd1\xcd\xc8\xc7 \xc8\xc7\xe1\xda\xc7\xe1\xe3', 'ar'],
  cp1250: ['Podaj swoje imię, proszę. Błąd', 'Podaj swoje imi\xea, prosz\xea. B\xb3\xb9d', 'pl'],
  big5: [
    '你好，歡迎來到我的遊戲',
    '\xa7A\xa6n\xa1A\xc5w\xaa\xef\xa8\xd3\xa8\xec\xa7\xda\xaa\xba\xb9C\xc0\xb8',
    'zh-TW',
  ],
};

export const NAMES = {
  gbk: ['砖块', '\xd7\xa9\xbf\xe9', 'zh'],
  cp932: ['表ソ', '\x95\x5c\x83\x5c', 'ja'],
  cp866: ['кот', '\xaa\xae\xe2', 'ru'],
  cp850: ['avião', 'avi\xc6o', 'pt-BR'],
  cp437: ['wörter', 'w\x94rter', 'de'],
  cp949: ['고양이', '\xb0\xed\xbe\xe7\xc0\xcc', 'ko'],
  cp852: ['żółw', '\xbe\xa2\x88w', 'pl'],
  cp720: ['قطة', '\xe7\xe1\xa1', 'ar'],
};
